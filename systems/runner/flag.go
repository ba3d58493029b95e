package runner

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	furled fsm.Name = "furled"
	raised fsm.Name = "raised"
	camp   fsm.Name = "camp" // the runners have been put back here
)

// flag is a checkpoint on the way to a bell.
var flag = systems.Behaviour{
	Machine: fsm.New(
		[]systems.State{{Name: furled}, {Name: raised, Enter: rally, Final: true}, {Name: camp, Enter: rally, Final: true}},
		[]systems.Transition{
			{To: camp, When: func(a systems.Actor) bool { return reached(a) && Waiting(a.World) }},
			{To: raised, When: reached},
		}),
}

func reached(flag systems.Actor) bool { return course(flag.World).Front >= flag.Position().X }

func rally(flag systems.Actor) {
	for a := range flag.World.Actors(systems.Players) {
		*a.Respawn() = components.RespawnData{At: *flag.Position(), Checkpoint: flag.Entity}
	}
}

// flagDue reports whether the next thing to be laid is a flag. An endless course has none.
func flagDue(w *systems.World) bool {
	track, flags := course(w), &Tuning(w).Course.Flags
	return track.Finish != 0 && flags.Kind.ID != 0 && flags.Every > 0 &&
		track.Laid >= track.Flagged+Tuning(w).Course.Metre.Num()*fixed.Num(flags.Every)
}

func plantFlag(w *systems.World, x fixed.Num) {
	track := course(w)
	track.Flagged = x
	if kind := Tuning(w).Course.Flags.Kind.ID; kind != 0 {
		w.Spawn(kind, fixed.Vec{X: x, Y: track.Start.Y})
	}
}

// regroup winds the course back to the last flag when a lost run is resumed, and
// on to it when a run is begun from a save's checkpoint. What follows is laid afresh.
func regroup(w *systems.World) {
	track := course(w)
	first, _, _ := w.Pair()
	x := first.Respawn().At.X
	if resumed := w.Run().Outcome == components.Unfinished && systems.LivingPlayers.Count(w.ECS) == 0; !resumed && x <= track.Front {
		return
	}
	systems.Regroup(w)
	for thing := range litter.Each(w.ECS) {
		w.ECS.Destroy(thing)
	}
	standAt(w, x)
	plantFlag(w, x)
}
