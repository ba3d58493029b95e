package scenes

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"threeroads/internal/input"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/results"
	"threeroads/scenes/scene"
	"threeroads/scenes/title"
)

const (
	// lookAlong is how far an explorer steps through a screen that is not a menu.
	lookAlong = 4
	// longWait outlasts the title's patience, and a dinosaur that is left to run.
	longWait = title.IdleTicks + 60
	// maxMoves is far more than the game's screens need.
	maxMoves = 6000
)

// move is something to try on a screen: going to a row of its menu, then some presses, then waiting.
type move struct {
	row     string
	presses string // a digit each, indexing pressable
	wait    int    // ticks
}

func pressable() []input.Action {
	return []input.Action{input.Confirm, input.Back, input.MenuLeft, input.MenuRight, input.MenuUp, input.MenuDown, input.Pause, input.Inventory}
}

func presses(actions ...input.Action) (digits string) {
	for _, action := range actions {
		digits += fmt.Sprint(slices.Index(pressable(), action))
	}
	return digits
}

// place is a screen that an explorer has seen, and where its moves led.
type place struct {
	moves   []move
	leadsTo map[move]string
}

// explorer finds the game's screens by trying every move on each one, with a single device.
type explorer struct {
	*session
	press func(action input.Action)
	look  func() // called on each new screen and row

	usual store.Settings // what the settings are put back to

	places   map[string]*place
	kinds    map[string]bool // the Go types of the scenes that were shown
	rows     map[string]bool // the labels of the rows that were tried
	settings map[string]bool // the fields that were changed
}

func (s *session) newExplorer(press func(input.Action), look func()) *explorer {
	return &explorer{
		session: s, press: press, look: look, usual: s.Store.Settings(),
		places: map[string]*place{}, kinds: map[string]bool{}, rows: map[string]bool{}, settings: map[string]bool{},
	}
}

// explore goes on from the screen that is showing until no move within reach is untried.
func (e *explorer) explore() {
	for range maxMoves {
		if !e.advance() {
			return
		}
	}
	e.T.Fatalf("the exploring never ended, after %d screens", len(e.places))
}

// advance makes the first move on the shortest known way to a move that is untried, if there is one.
func (e *explorer) advance() bool {
	here := e.arrive()
	next, found := e.towards(here)
	if found {
		e.try(next)
		e.places[here].leadsTo[next] = e.arrive()
	}
	return found
}

// kindOf names a scene's type as its source does: "Title", or "pause".
func kindOf(shown scene.Scene) string {
	kind := reflect.TypeOf(shown)
	if kind == reflect.TypeFor[watched]() {
		return "Viewer"
	}
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	return kind.Name()
}

// arrive names the screen that is showing, and notes it if it is new.
func (e *explorer) arrive() string {
	kind, labels := kindOf(e.Showing()), e.Labels()
	name := fmt.Sprint(kind, " ", e.Showing().Name(), labels, e.playing() != nil)
	if e.playing() != nil && labels == nil {
		name += string(e.playing().Level().World)
	}
	if e.places[name] == nil {
		e.kinds[kind], e.places[name] = true, &place{moves: e.moves(labels), leadsTo: map[move]string{}}
		e.look()
	}
	return name
}

func (e *explorer) moves(labels []string) (moves []move) {
	for _, label := range labels {
		if e.itemLabelled(label).Change != nil {
			moves = append(moves, move{row: label, presses: presses(input.MenuLeft)}, move{row: label, presses: presses(input.MenuRight)})
		} else {
			moves = append(moves, move{row: label, presses: presses(input.Confirm)})
		}
	}
	if labels == nil {
		for _, direction := range []input.Action{input.MenuLeft, input.MenuRight, input.MenuDown, input.MenuUp} {
			for steps := range lookAlong {
				moves = append(moves, move{presses: presses(append(slices.Repeat([]input.Action{direction}, steps), input.Confirm)...)})
			}
		}
		moves = append(moves, move{presses: presses(input.Pause)}, move{presses: presses(input.Inventory)})
	}
	if _, atTitle := e.Showing().(*title.Title); atTitle || labels == nil {
		moves = append(moves, move{presses: presses(input.MenuUp), wait: longWait})
	}
	return append(moves, move{presses: presses(input.Back)})
}

func (e *explorer) itemLabelled(label string) ui.Item {
	items := e.Menu().Items()
	return items[slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == label })]
}

func (e *explorer) towards(here string) (first move, found bool) {
	firsts := map[string]move{here: {}}
	for queue := []string{here}; len(queue) > 0; queue = queue[1:] {
		for _, m := range e.places[queue[0]].moves {
			if first = firsts[queue[0]]; queue[0] == here {
				first = m
			}
			to, tried := e.places[queue[0]].leadsTo[m]
			if !tried {
				return first, true
			}
			if _, seen := firsts[to]; !seen {
				firsts[to], queue = first, append(queue, to)
			}
		}
	}
	return move{}, false
}

// try makes a move, and then puts back whatever it did to the settings, so that the device works as before.
func (e *explorer) try(m move) {
	e.waitToBeHeard()
	from := e.Showing()
	if slices.Contains(e.Labels(), m.row) && m.wait == 0 && m.presses != presses(input.Back) {
		for tries := 0; e.Menu().Items()[e.Menu().Selected].Label != m.row; tries++ {
			if e.press(input.MenuDown); tries > 100 {
				e.T.Fatalf("%s: the row %q cannot be reached", e.Window.Title, m.row)
			}
		}
		if !e.rows[m.row] {
			e.look()
		}
		e.rows[m.row] = true
	}
	for _, digit := range m.presses {
		if e.Showing() == from {
			e.press(pressable()[digit-'0'])
		}
	}
	for i := 0; i < m.wait && e.Showing() == from; i++ {
		e.tick()
	}
	must(e.T, e.Err())
	e.skipEditor()
	e.restoreSettings()
}

// waitToBeHeard outlasts the results' deafness, in which every move would seem to lead nowhere.
func (s *session) waitToBeHeard() {
	if kindOf(s.Showing()) == "Results" {
		for range results.DeafTicks {
			s.tick()
		}
	}
}

// skipEditor keeps these tests out of the editor, which writes files and starts programs, and has tests of its own.
func (s *session) skipEditor() {
	if s.editing() {
		must(s.T, s.Title())
	}
}

func (e *explorer) restoreSettings() {
	now, usual := reflect.ValueOf(e.Store.Settings()), reflect.ValueOf(e.usual)
	for i := range now.NumField() {
		if !now.Field(i).Equal(usual.Field(i)) {
			e.settings[now.Type().Field(i).Name] = true
		}
	}
	custom := e.Store.Controls()
	e.settings["Rebound"] = e.settings["Rebound"] || len(custom.Rebound) > 0
	e.settings["Toggled"] = e.settings["Toggled"] || len(custom.Toggled) > 0
	e.Store.SetSettings(e.usual)
	e.ChangeControls(input.Custom{})
	must(e.T, e.Words.Use(cmp.Or(e.usual.Language, "en")))
}
