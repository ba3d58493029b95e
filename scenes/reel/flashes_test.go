package reel_test

import (
	"flag"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/resources"
	"threeroads/scenes/reel"
	"threeroads/scenes/view"
	"threeroads/scenes/view/viewtest"
)

// stretchTicks is how much of a proof is drawn at a time.
const stretchTicks = 3 * sim.TicksPerSecond / 2

var every = flag.Int("every", 0, "measure the flashes of every proof, a stretch in each so many seconds")

// watcher draws proofs with flashes and shake at their strongest.
type watcher struct {
	*gfxtest.Screen
	stage *view.Stage
}

func newWatcher(tb testing.TB) watcher {
	screen := gfxtest.Open(tb)
	return watcher{screen, gfxtest.Must(view.LoadStage(screen.Window, gfxtest.Must(lang.Load(resources.Text))(tb)))(tb)}
}

func (w watcher) open(tb testing.TB, lvl *level.Level) *reel.Reel {
	return gfxtest.Must(reel.Open(w.stage, gfxtest.Must(replay.Proof(lvl))(tb)))(tb)
}

// expectCalm draws a stretch of a reel, from a tick on.
func (w watcher) expectCalm(t *testing.T, name string, film *reel.Reel, from int) (worst float64) {
	for arrived := false; !arrived; {
		arrived = film.Seek(from)
	}
	var meter viewtest.FlashMeter
	for film.Now() < from+stretchTicks && film.Step() {
		worst = max(worst, meter.See(w.Shoot(func() {
			film.Draw(1)
			w.stage.Canvas.Flush()
		}).NRGBA))
	}
	if worst > viewtest.FlashLimit {
		t.Errorf("%s: after tick %d, %.0f%% of a field flashes", name, from, 100*worst)
	}
	return worst
}

func TestTheMeterPassesThreeFlashesASecondAndFailsFour(t *testing.T) {
	screen := gfxtest.Open(t)
	frames := [2]gfxtest.Picture{screen.Shoot(func() {}), screen.Shoot(func() { screen.Fill(gfx.Box(210, 105, 60, 60), gfx.RGB(0x707070)) })}
	for period, fails := range map[int]bool{20: false, 15: true} {
		meter, worst := new(viewtest.FlashMeter), 0.0
		for tick := range 2 * sim.TicksPerSecond {
			worst = max(worst, meter.See(frames[tick%period*2/period].NRGBA))
		}
		if (worst > viewtest.FlashLimit) != fails {
			t.Errorf("flashing every %d ticks measures %.2f", period, worst)
		}
	}
}

func TestBossesAndTheHordeDoNotFlashTooOften(t *testing.T) {
	w := newWatcher(t)
	for _, fight := range []struct {
		world   level.World
		id      string
		percent int // of the way through its proof
	}{{level.Dungeon, "floor-5", 90}, {level.Platformer, "bell-keep", 92}, {level.Horde, "siege", 15}} {
		film := w.open(t, gfxtest.Must(level.Shipped(fight.world, fight.id))(t))
		w.expectCalm(t, fight.id, film, film.End()*fight.percent/100)
	}
}

func TestNoProofFlashesTooOften(t *testing.T) {
	if *every == 0 {
		t.Skip("it takes minutes: give -every")
	}
	for _, lvl := range gfxtest.Must(level.List())(t) {
		if lvl.World == level.Town {
			continue
		}
		t.Run(string(lvl.World)+"-"+lvl.ID, func(t *testing.T) {
			w := newWatcher(t)
			film, worst, pitch := w.open(t, lvl), 0.0, *every*sim.TicksPerSecond
			for from := (film.End() - 2*stretchTicks) % pitch; from < film.End(); from += pitch {
				worst = max(worst, w.expectCalm(t, lvl.File, film, from))
			}
			t.Logf("at worst %.0f%% of a field", 100*worst)
		})
	}
}
