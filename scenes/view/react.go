package view

import (
	"image"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
)

const (
	earshot = 120 // pixels beyond the screen's edge over which a sound fades to nothing
	widest  = 0.6 // the pan of a sound at the screen's edge: all in one ear is tiring
)

// Everyone is the Player of a cue that is no one player's.
const Everyone = -1

// Cue asks for a sound, a rumble or both.
type Cue struct {
	Sound       string  // empty for none
	Volume, Pan float32 // 0 to 1; -1 (left) to 1
	Rumble      float32 // 0 to 1
	RumbleTicks int
	Player      int // whose pad rumbles
}

// react sets off the effects of the latest tick's events and states.
func (v *View) react() {
	w := v.ECS()
	for _, on := range v.events {
		for _, moment := range on.source.Read(w) {
			for i := range on.effects[moment.Kind] {
				v.setOff(&on.effects[moment.Kind][i], moment)
			}
		}
	}
	for _, moment := range components.Entered.Read(w) {
		if status := components.State.Get(w, moment.Entity); status != nil {
			effects := v.kinds[moment.Kind].effects[status.State]
			for i := range effects {
				v.setOff(&effects[i], moment)
			}
		}
	}
	for e := range placed.Each(w) {
		v.repeat(e)
	}
}

// repeat sets off the effects that recur while an entity stays in its state.
func (v *View) repeat(e ecs.Entity) {
	w := v.ECS()
	id, status, memory := *components.Kind.Get(w, e), components.State.Get(w, e), v.memoryOf(e)
	aged := status.Age > memory.age && status.Age > 1 // not so during a hit-stop, nor on entering
	memory.age = status.Age
	effects := v.kinds[id].effects[status.State]
	for i := range effects {
		if every := effects[i].Every; aged && every > 0 && status.Age%every == 0 {
			v.setOff(&effects[i], components.Moment{
				Entity: e, Kind: id, At: *components.Position.Get(w, e),
				Facing: *components.Facing.Get(w, e),
			})
		}
	}
}

func (v *View) setOff(e *effect, moment components.Moment) {
	offset, mirrored := image.Pt(e.Offset[0], e.Offset[1]), moment.Facing.X < 0
	if mirrored {
		offset.X = -offset.X
	}
	at := pixels(moment.At).Pixel().Add(offset)
	on := at.Sub(v.camera.Corner(1))
	beyond := max(0, -on.X, on.X-gfx.Width, -on.Y, on.Y-gfx.Height)
	if beyond >= earshot || e.Cue && !v.SoundCues {
		return
	}
	for _, kind := range e.particles {
		v.bursts.Add(kind, at, mirrored, v.Ticks)
	}
	nearness := 1 - float32(beyond)/earshot
	v.camera.Shake(e.Shake * float64(nearness) * v.Comfort.Shake)
	v.captions.add(e.caption, on.X, v.Ticks)
	cue := Cue{
		Sound: e.Sound, Volume: nearness, Pan: widest * max(-1, min(1, float32(2*on.X-gfx.Width)/gfx.Width)),
		Rumble: e.Rumble * nearness, RumbleTicks: e.RumbleTicks, Player: v.playerIn(moment),
	}
	if slices.ContainsFunc(v.cues, func(other Cue) bool { return other.Sound == cue.Sound }) {
		cue.Sound = "" // two of one sound in the same tick would only be louder
	}
	if cue.Sound != "" || cue.Rumble > 0 {
		v.cues = append(v.cues, cue)
	}
}

// playerIn returns the player that a moment happened to, or else the one who caused it.
func (v *View) playerIn(moment components.Moment) int {
	for _, e := range [...]ecs.Entity{moment.Entity, moment.By} {
		if player := components.Player.Get(v.ECS(), e); player != nil {
			return player.Number
		}
	}
	return Everyone
}
