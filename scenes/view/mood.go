package view

import (
	"cmp"

	"threeroads/components"
	"threeroads/internal/audio"
	"threeroads/internal/clock"
	"threeroads/internal/gfx"
)

// moodTicks is how long a mood outlasts its cause, so that a foe who stops to strike does not end a chase.
const moodTicks = 3 * clock.TicksPerSecond

// stir is what an entity in one state does to the music.
type stir struct {
	music string
	chase bool
}

// stirred is what entities have lately done to the music, and the ticks at which that wears off.
type stirred struct {
	music                string
	musicEnds, chaseEnds int
}

// Mood returns the setting's music and ambience, as changed by what is happening.
func (v *View) Mood() audio.Mood {
	mood := v.calm
	mood.Chase = v.Ticks < v.stirred.chaseEnds
	if v.Ticks < v.stirred.musicEnds {
		mood.Music = v.stirred.music
	}
	return mood
}

// loadMoods files the world's moods by kind and state.
func (v *View) loadMoods() error {
	moods, err := v.Looks.Moods(string(v.Game.World.Level.World))
	for id := range v.kinds {
		k := &v.kinds[id]
		k.stirs = make([]stir, len(k.states))
		for i, state := range k.states {
			for _, mood := range moods {
				if mood.Covers(k.name, state) {
					k.stirs[i] = stir{cmp.Or(mood.Music, k.stirs[i].music), mood.Chase || k.stirs[i].chase}
				}
			}
		}
	}
	return err
}

// listen notes the entities that stir the music. Only one within earshot makes a chase.
func (v *View) listen() {
	w, near := v.ECS(), gfx.Screen().Add(v.camera.Corner(1)).Inset(-earshot)
	for e := range placed.Each(w) {
		stir := v.kinds[*components.Kind.Get(w, e)].stirs[components.State.Get(w, e).State]
		if stir.music != "" {
			v.stirred.music, v.stirred.musicEnds = stir.music, v.Ticks+moodTicks
		}
		if stir.chase && pixels(*components.Position.Get(w, e)).Pixel().In(near) {
			v.stirred.chaseEnds = v.Ticks + moodTicks
		}
	}
}
