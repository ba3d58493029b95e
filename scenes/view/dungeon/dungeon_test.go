package dungeon

import (
	"image"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/text"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/nav"
	"threeroads/internal/sim/simtest"
	"threeroads/resources"
	"threeroads/scenes/view"
)

// showing is a game with the dungeon's extras, and nothing else, on a black screen.
type showing struct {
	simtest.Run
	*extras
	screen *gfxtest.Screen
	frame  *view.Frame
}

func show(t *testing.T, rows []string, objects ...level.Object) showing {
	t.Helper()
	screen, run := gfxtest.Open(t), simtest.Start(t, level.Dungeon, rows, objects...)
	display, body, err := text.LoadFonts(screen.Atlas, screen.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	words := gfxtest.Must(lang.Load(resources.Text))(t)
	stage := gfxtest.Must(view.NewStage(screen.Canvas, screen.Sprites, display, body, words))(t)
	return showing{run, gfxtest.Must(New(stage))(t).(*extras), screen, &view.Frame{Stage: stage, Game: run.Game, Fraction: 1}}
}

func (s showing) play(held command.Command, ticks int) {
	for range ticks {
		s.Hold(held, 1)
		s.frame.Ticks++
		s.Tick(s.frame)
	}
}

// drawn is the box round all that one part of the extras draws.
func (s showing) drawn(part func(*view.Frame)) image.Rectangle {
	return s.screen.Shoot(func() { part(s.frame) }).Drawn()
}

func TestTheMapFillsInAsItIsExploredButNotPastAFalseWall(t *testing.T) {
	s := show(t, []string{strings.Repeat(".", 40)}, leveltest.At("start", 0, 0), leveltest.Area("false_wall", 30, 0, 1, 1))
	knownTo := func() int { return s.explored.bounds.Max.X - 1 }
	if s.play(0, exploreTicks); knownTo() != exploreAcross {
		t.Errorf("at the start it reaches column %d", knownTo())
	}
	if s.play(command.Right, 6*simtest.Second); knownTo() != 30 || !s.drawn(s.drawBreaches).Empty() {
		t.Errorf("at the wall it reaches column %d", knownTo())
	}
	if s.play(command.Attack, 20); knownTo() != 39 {
		t.Errorf("with the wall down it reaches column %d", knownTo())
	}
	if s.Reset(); s.explored.has(nav.Point{}) {
		t.Error("a restart kept it")
	}
}

func TestABreachIsPavedLikeTheFloorThatItIsOn(t *testing.T) {
	s := show(t, simtest.Room(3, 3), leveltest.At("start", 1, 1))
	for look, sprite := range map[string]string{"cistern": "cistern_floor_0", "harbour": "tower_floor_0"} {
		if s.World.Level.Look = look; s.floorOf(s.frame) != gfxtest.Must(s.frame.Sprites.Sprite(sprite))(t) {
			t.Errorf("with the look %s it is not %s", look, sprite)
		}
	}
}

func TestAChestShowsAClueThenItsPrizeOverheadAndABox(t *testing.T) {
	chest := leveltest.At("chest", 8, 5)
	chest.Properties = level.Properties{"holds": "heart_container"}
	s := show(t, simtest.Room(12, 8), leveltest.At("start", 3, 5), chest)
	if s.play(0, 2); !s.drawn(s.DrawAir).Empty() {
		t.Error("there is a clue from afar")
	}
	s.play(command.Right, simtest.Second)
	clue, head := s.drawn(s.DrawAir), s.Hero().Position().Y.Round()-overhead
	if clue.Empty() || clue.Max.Y > head || !s.drawn(s.drawDialogue).Empty() {
		t.Errorf("beside it the clue is at %v", clue)
	}
	s.play(command.Interact, simtest.Second)
	if prize := s.drawn(s.DrawAir); prize.Dx() <= clue.Dx() || prize.Max.Y > head || s.drawn(s.drawDialogue).Empty() {
		t.Errorf("the prize is at %v, and the box at %v", prize, s.drawn(s.drawDialogue))
	}
	if allocations := alloctest.Count(3, func() { s.DrawAir(s.frame); s.DrawHUD(s.frame) }); allocations != 0 {
		t.Errorf("drawing them allocates %v times", allocations)
	}
}

func TestEveryPickUpHasAnIconANameAndADescription(t *testing.T) {
	s := show(t, simtest.Room(3, 3), leveltest.At("start", 1, 1))
	for _, row := range s.World.Stats.Rows() {
		item := s.items[row.Name]
		if row.Behaviour == "pickup" && (item.Icon == nil || s.frame.Words.Text(item.Name) == item.Name || s.frame.Words.Text(item.About) == item.About) {
			t.Errorf("%s is %+v", row.Name, item)
		}
	}
}

func TestTheBossesHealthShowsOnceItWakes(t *testing.T) {
	s := show(t, simtest.Room(16, 12), leveltest.At("start", 1, 6), leveltest.Area("arena", 1, 1, 14, 10), leveltest.At("boss", 12, 6))
	if s.play(0, 2); !s.drawn(s.drawBoss).Empty() {
		t.Error("it shows while the boss sleeps")
	}
	s.play(command.Right, simtest.Second/2)
	full := s.screen.Shoot(func() { s.drawBoss(s.frame) })
	s.Find("boss").Health().Now -= 9
	s.play(0, 1)
	if changed := full.Differences(s.screen.Shoot(func() { s.drawBoss(s.frame) })); changed.Dx() != 45 { // of 180 pixels
		t.Errorf("a quarter of its health is %v", changed)
	}
}

func TestThePictureClosesOnTheStairs(t *testing.T) {
	s := show(t, simtest.Room(12, 12), leveltest.At("start", 6, 9), leveltest.At("stairs", 6, 6))
	s.UntilEvent(command.Up, components.Reached)
	if !s.drawn(s.drawIris).Empty() {
		t.Error("it closed before the climb began")
	}
	hero := s.frame.Feet(s.Hero().Entity).Sub(image.Pt(0, overhead))
	for _, closed := range []bool{false, true} {
		s.play(0, irisTicks/2)
		picture := s.screen.Shoot(func() { s.drawIris(s.frame) })
		if corner := picture.Pixel(0, 0); (picture.Pixel(hero.X, hero.Y) == corner) != closed || !gfxtest.Near(corner, gfx.RGB(0x0d0b1a)) {
			t.Errorf("closed is not %v", closed)
		}
	}
}

func TestTheMapStartsAfreshOnAnotherFloor(t *testing.T) {
	var known explored
	for _, side := range []int{5, 12, 4} {
		run := simtest.Start(t, level.Dungeon, simtest.Room(side, side), leveltest.At("start", 2, 2))
		if known.spread(run.World, nav.Point{X: 2, Y: 2}); known.bounds.Dx() != side {
			t.Errorf("on a floor %d wide it covers %v", side, known.bounds)
		}
	}
}

func TestTheMinimapFadesWhileItWouldHideASpectre(t *testing.T) {
	s := show(t, simtest.Room(30, 16), leveltest.At("start", 1, 14), leveltest.At("spectre_grey", 27, 3))
	if s.play(0, yieldTicks); s.yielded != yieldTicks {
		t.Errorf("over the spectre it has faded by %d", s.yielded)
	}
	s.corner = image.Pt(0, 100)
	if s.play(0, yieldTicks); s.yielded != 0 {
		t.Errorf("over bare floor it has faded by %d", s.yielded)
	}
}

func TestTheBossIsInABubbleExceptWhileItCanBeHurt(t *testing.T) {
	s := show(t, simtest.Room(16, 12), leveltest.At("start", 3, 6), leveltest.Area("arena", 1, 1, 14, 10), leveltest.At("boss", 12, 6))
	if s.play(0, 2); s.drawn(s.drawWards).Empty() {
		t.Error("it has no bubble at first")
	}
	for ticks := 0; s.Find("boss").State() != "spent" && ticks < 10*simtest.Second; ticks++ {
		s.play(0, 1)
	}
	if !s.drawn(s.drawWards).Empty() {
		t.Errorf("it has one while it is %s", s.Find("boss").State())
	}
}

func TestTheCameraHoldsTheMiddleOfAnArenaThatIsShut(t *testing.T) {
	arena := leveltest.Area("arena", 20, 10, 20, 10)
	s := show(t, simtest.Room(60, 30), leveltest.At("start", 22, 15), arena, leveltest.At("boss", 37, 12))
	s.World.Level.Look = "belfry"
	v := gfxtest.Must(s.frame.Open(s.Game, s.extras))(t)
	for range 2 * simtest.Second {
		s.Hold(0, 1)
		v.Tick()
	}
	if v.Draw(1); !image.Rect(20, 10, 40, 20).In(image.Rectangle{Min: v.Corner().Div(level.TileSize), Max: v.Corner().Add(gfx.Screen().Size()).Div(level.TileSize)}) {
		t.Errorf("the view from %v leaves out part of it", v.Corner())
	}
}
