package horde

import (
	"image"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/viewtest"
	"threeroads/systems/horde"
)

func openStage(t testing.TB) *view.Stage {
	return gfxtest.Must(view.LoadStage(platformtest.Open(t), gfxtest.Must(lang.Load(resources.Text))(t)))(t)
}

func TestEveryUpgradeFitsItsCardInEveryLanguage(t *testing.T) {
	stage := openStage(t)
	x, words := gfxtest.Must(New(stage))(t).(*extras), stage.Words
	for code := range viewtest.Readings(t, stage) {
		card := image.Rectangle{Max: cardSize(stage.HUD.Body)}
		about := aboutRoom(stage.HUD.Body, card)
		for _, p := range x.perks {
			name := stage.HUD.Display.Measure(words.Text(p.name), card.Dx()-2*margin)
			if nameTop+name.Y > pipsTop(card, about) || stage.HUD.Body.Measure(words.Text(p.about), about.Dx()).Y > about.Dy() {
				t.Errorf("%s in %s does not fit", p.name, code)
			}
		}
	}
	if unknown := words.Unknown(); len(unknown) > 0 {
		t.Errorf("no message for %q", unknown)
	}
}

func TestEveryWaveOfTheSiegeHasItsHourAndEachFitsTheScreenInEveryLanguage(t *testing.T) {
	game := gfxtest.Must(sim.New(sim.Setup{Level: gfxtest.Must(level.Shipped(level.Horde, "siege"))(t)}))(t)
	if between := len(horde.Tuning(game.World).Waves) - 2; len(hours) != between {
		t.Errorf("%d hours for the %d waves between the first and the boss", len(hours), between)
	}
	stage := openStage(t)
	for code := range viewtest.Readings(t, stage) {
		for _, hour := range hours {
			if width := stage.HUD.Display.Width(stage.Words.Text(hour)); width > gfx.Width-4*margin {
				t.Errorf("%s in %s is %d pixels wide", hour, code, width)
			}
		}
	}
	if unknown := stage.Words.Unknown(); len(unknown) > 0 {
		t.Errorf("no message for %q", unknown)
	}
}

// lastStand is the siege's boss among its whole crowd, against a hero with every upgrade whom nothing can hurt.
func lastStand(t testing.TB) (v *view.View, frame func()) {
	stage, game := openStage(t), gfxtest.Must(sim.New(sim.Setup{Level: gfxtest.Must(level.Shipped(level.Horde, "siege"))(t)}))(t)
	w := game.World
	waves := horde.Tuning(w).Waves
	components.Siege.Get(w.ECS).Wave, waves[len(waves)-1].Rate, horde.Tuning(w).Levels.First = len(waves)-1, 3000, 1<<20
	for perk := range stats.Perks {
		components.Growth.Get(w.ECS).Ranks[perk] = 1
	}
	v = gfxtest.Must(stage.Open(game, gfxtest.Must(New(stage))(t)))(t)
	step := func() {
		game.Step(command.Set{command.Invincible | command.Attack})
		v.Tick()
	}
	for range 12 * sim.TicksPerSecond {
		step()
	}
	if w.CrowdSize() < 2900 {
		t.Fatalf("only %d spirits came", w.CrowdSize())
	}
	return v, func() {
		step()
		v.Draw(0.5)
		v.DrawHUD()
		stage.Canvas.Flush()
	}
}

func TestThousandsAreDrawnWithoutAllocatingAndSoIsALevelUp(t *testing.T) {
	v, frame := lastStand(t)
	if allocations := alloctest.Count(20, frame); allocations != 0 {
		t.Errorf("%v allocations in a frame of the fight", allocations)
	}
	components.Growth.Get(v.ECS()).Level++
	frame()
	if allocations := alloctest.Count(10, frame); allocations != 0 || !horde.Choosing(v.Game.World) {
		t.Errorf("%v allocations in a frame of the offer %+v", allocations, horde.Offer(v.Game.World))
	}
	if music := v.Mood().Music; music != "procession" {
		t.Errorf("the music is %q", music)
	}
}

func BenchmarkFrameOfThreeThousand(b *testing.B) {
	_, frame := lastStand(b)
	for b.Loop() {
		frame()
	}
}
