package view

import (
	"cmp"
	"fmt"

	"threeroads/internal/audio"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/look"
	"threeroads/internal/sim"
	"threeroads/scenes/view/actor"
	"threeroads/scenes/view/decor"
	"threeroads/scenes/view/setting"
)

// Open returns a view of a game. Every name in its looks is checked here, so drawing cannot fail.
func (s *Stage) Open(game *sim.Game, extras Extras) (*View, error) {
	v := &View{Frame: Frame{Stage: s, Game: game}, level: game.World.Level, extras: extras}
	for _, load := range []func() error{v.loadSettings, v.loadDecor, v.loadCostumes, v.loadEffects, v.loadMoods} {
		if err := load(); err != nil {
			return nil, fmt.Errorf("%s: %w", game.World.Level.File, err)
		}
	}
	v.makeRoom()
	v.Reset(game)
	return v, nil
}

// makeRoom sets aside the memory for as many entities as the world has, so that no frame has to.
func (v *View) makeRoom() {
	const usualProps, usualCues = 256, 32
	room := v.ECS().Room()
	v.memories, v.figures, v.cues = make([]memory, 0, room), make([]actor.Figure, 0, room), make([]Cue, 0, usualCues)
	v.queue.Reserve(room + usualProps)
}

func (v *View) loadSettings() error {
	name := v.extras.Setting(&v.Frame)
	spec, err := v.Looks.Setting(name)
	if err != nil {
		return err
	}
	v.calm = audio.Mood{Music: spec.Music, Ambience: spec.Ambience}
	v.cycle, v.style = spec.Stages, cmp.Or(spec.Camera, camera.Style{Anchor: [2]float64{gfx.Width / 2, gfx.Height / 2}})
	lengths, laidOut := v.extras.Lengths(&v.Frame), spec.Lap
	v.cycle.Fit(lengths.Cycle)
	stages := v.cycle
	if len(stages) == 0 {
		stages = look.Cycle{{Setting: name}}
	}
	for _, stage := range stages {
		if stage.Setting != name {
			if spec, err = v.Looks.Setting(stage.Setting); err != nil {
				return err
			}
		}
		spec.Fit(laidOut, lengths.Lap)
		ready, err := setting.New(spec, v.Sprites, &v.particles)
		if err != nil {
			return fmt.Errorf("setting %s: %w", stage.Setting, err)
		}
		v.settings = append(v.settings, ready)
	}
	return nil
}

func (v *View) loadDecor() (err error) {
	if v.decor, err = decor.New(v.Game.World.Level, v.Sprites, &v.particles); err != nil {
		return err
	}
	return v.decor.Cover(gfx.Screen())
}

func (v *View) loadCostumes() error {
	w := v.Game.World
	specs, err := v.Looks.Actors(string(w.Level.World))
	if err != nil {
		return err
	}
	v.kinds = make([]kind, len(w.Stats.Rows())+1)
	for _, row := range w.Stats.Rows() {
		k := &v.kinds[row.ID]
		k.name = row.Name
		for _, state := range w.States(row.ID) {
			k.states = append(k.states, string(state))
		}
		spec := *cmp.Or(specs[row.Name], &look.Actor{Hidden: true})
		if k.costume, err = actor.NewCostume(k.name, k.states, spec, v.Sprites); err != nil {
			return fmt.Errorf("actor %w", err)
		}
	}
	return nil
}
