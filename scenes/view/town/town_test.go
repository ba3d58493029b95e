package town

import (
	"image"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dialogue"
	"threeroads/scenes/view/viewtest"
	"threeroads/systems/town"
	"threeroads/systems/town/towntest"
)

// showing is one of the town's maps on a screen.
type showing struct {
	*view.View
	*extras
	by      towntest.Visitor
	capture func() *image.NRGBA
}

func show(t *testing.T) func(id string, purse int, flags ...string) showing {
	t.Helper()
	screen := gfxtest.Open(t)
	stage := gfxtest.Must(view.LoadStage(screen.Window, gfxtest.Must(lang.Load(resources.Text))(t)))(t)
	return func(id string, purse int, flags ...string) showing {
		game := simtest.New(t, sim.Setup{Level: gfxtest.Must(level.Shipped(level.Town, id))(t), Purse: purse, Flags: flags}).Game
		x := gfxtest.Must(New(stage))(t).(*extras)
		v := gfxtest.Must(stage.Open(game, x))(t)
		step := func(held command.Command) {
			game.Step(v.Intercept(command.Set{held}))
			v.Tick()
		}
		return showing{v, x, towntest.Visitor{T: t, Game: game, Step: step}, func() *image.NRGBA {
			stage.Canvas.Flush()
			return gfxtest.Must(screen.Window.ReadCanvas())(t)
		}}
	}
}

func TestEverythingSaidAndSoldIsTranslatedAndFitsInEveryLanguage(t *testing.T) {
	s := show(t)("harbour", 0)
	bellsHome := gfxtest.Must(s.script.Flags("bell_dungeon", "bell_platformer", "bell_runner"))(t)
	for code := range viewtest.Readings(t, s.Stage) {
		panels := stallFor(s.HUD.Body)
		var misfits []string
		for _, scene := range s.script.Scenes { // between them, these offer every choice
			misfits = slices.Concat(misfits, s.misfitsOf(scene, script.Flags{}), s.misfitsOf(scene, bellsHome))
		}
		for _, ware := range s.wares {
			name, room := s.Words.Text(ware.name), panels.shelf.Dx()-2*padding-dialogue.ChoiceIndent
			state := max(s.HUD.Body.Width(s.Words.Text("shop.used")), s.HUD.Body.Width(s.Words.Text("shop.owned")))
			if !s.fitsCard(panels.label, name, s.Words.Text(ware.about)) || s.HUD.Body.Width(name)+margin+state > room {
				misfits = append(misfits, ware.about)
			}
		}
		if len(misfits) > 0 || len(s.Words.Unknown()) > 0 {
			t.Errorf("%s: %q do not fit, and %q are missing", code, misfits, s.Words.Unknown())
		}
	}
}

func (s showing) fitsCard(card image.Rectangle, heading, words string) bool {
	head, room := cardRooms(&s.Frame, card)
	return s.HUD.Display.Measure(heading, head.Dx()).Y <= head.Dy() && s.HUD.Body.Measure(words, room.Dx()).Y <= room.Dy()
}

func (s showing) misfitsOf(scene *script.Scene, flags script.Flags) (misfits []string) {
	const toastRoom = gfx.Width - 40
	if scene.Toast != "" && s.HUD.Display.Width(s.Words.Text(s.lines[scene.Toast].words)) > toastRoom {
		misfits = append(misfits, scene.Toast)
	}
	for i, name := range slices.Concat(scene.Say, scene.Chatter) {
		said, last := s.lines[name], i >= scene.Lines()-1
		speech := dialogue.Speech{Heading: s.Words.Text(said.speaker), Words: s.Words.Text(said.words), Portrait: s.portraits[said.who]}
		for _, choice := range scene.Choices {
			if last && choice.Condition.Holds(flags) {
				speech.Choices = append(speech.Choices, s.Words.Text(s.lines[choice.Say].words))
			}
		}
		if !s.box.Fits(speech) || scene.Shop && last && !s.fitsCard(stallFor(s.HUD.Body).counter, speech.Heading, speech.Words) {
			misfits = append(misfits, name)
		}
	}
	return misfits
}

func TestEveryTownspersonHasAPortraitAndThereAreTenOrMore(t *testing.T) {
	s, people := show(t)("harbour", 0), 0
	for _, row := range s.Game.World.Stats.Rows() {
		if row.Behaviour != "person" {
			continue
		}
		if people++; s.portraits[row.Name] == nil {
			t.Errorf("the %s has no portrait, or nothing to say", row.Name)
		}
	}
	if people < 10 {
		t.Errorf("%d people live in Teis", people)
	}
}

func TestAPressHurriesALineAndOnlyTheNextGoesOn(t *testing.T) {
	s := show(t)("harbour", 0)
	s.by.Greet("old_man")
	open := components.Conversation.Get(s.ECS())
	for range 10 { // held down, it is still one press
		s.by.Step(command.Interact)
	}
	if s.by.Step(0); open.Line != 0 || !s.speech(&s.Frame).Typed(0) {
		t.Fatalf("after one press it is at line %d", open.Line)
	}
	if s.by.Press(command.Interact); open.Line != 1 || s.speech(&s.Frame).Typed(open.Age) {
		t.Errorf("after two it is at line %d, which should be typing", open.Line)
	}
}

func TestTheWeatherChangesAsTheBellsComeHome(t *testing.T) {
	open := show(t)
	before, after := open("harbour", 0), open("harbour", 0, "bell_dungeon", "bell_platformer", "bell_runner")
	if name := before.Setting(&before.Frame); name == after.Setting(&after.Frame) {
		t.Errorf("it is still %s", name)
	}
}

func TestAnOutfitIsWornAtOnceAndInEveryWorld(t *testing.T) {
	open := show(t)
	s := open("shop", 0)
	for _, world := range level.AllWorlds() {
		var pictures [][]byte
		for _, ware := range append([]*script.Ware{{Name: "slippers", Outfit: true}}, s.script.Wares...) {
			if !ware.Outfit {
				continue
			}
			game := simtest.New(t, sim.Setup{Level: gfxtest.Must(level.Shipped(world, ""))(t), Loadout: []string{ware.Name}}).Game
			gfxtest.Must(s.Open(game, view.Basic{}))(t).Draw(1)
			picture := s.capture().Pix
			if slices.ContainsFunc(pictures, func(other []byte) bool { return slices.Equal(other, picture) }) {
				t.Errorf("%s does not show in the %s", ware.Name, world)
			}
			pictures = append(pictures, slices.Clone(picture))
		}
	}
	s = open("shop", 0, "owns_festive", "uses_festive")
	if s.by.Step(0); !slices.Equal(s.Loadout, []string{"festive"}) {
		t.Errorf("in town the hero has on %q", s.Loadout)
	}
}

func TestConversationsAndTheShopAreDrawnWithoutAllocating(t *testing.T) {
	open := show(t)
	for id, who := range map[string]string{"shop": "shopkeeper", "harbour": "bus"} {
		s := open(id, 100, "pass")
		s.by.Greet(who)
		frame := func() {
			s.by.Step(0)
			s.Draw(1)
			s.View.DrawHUD()
			s.Canvas.Flush()
		}
		for range simtest.Second {
			frame()
		}
		if n := alloctest.Count(20, frame); n > 0 || !town.Talking(s.Game.World) {
			t.Errorf("%s: %v allocations", who, n)
		}
	}
}
