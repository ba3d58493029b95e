package fsm_test

import (
	"slices"
	"strings"
	"testing"

	"threeroads/internal/fsm"
)

type guard struct {
	log           []string
	alarmed, dead bool
}

func logged(name fsm.Name) fsm.State[*guard] {
	note := func(hook string) func(*guard) { return func(g *guard) { g.log = append(g.log, hook+" "+string(name)) } }
	return fsm.State[*guard]{Name: name, Enter: note("enter"), Update: note("update"), Exit: note("exit"), Final: name == "dead"}
}

var machine = fsm.New([]fsm.State[*guard]{logged("idle"), logged("chase"), logged("dead")}, []fsm.Transition[*guard]{
	{To: "dead", When: func(g *guard) bool { return g.dead }},
	{To: "chase", When: func(g *guard) bool { return g.alarmed }},
	{From: fsm.In("chase"), To: "idle", When: func(g *guard) bool { return !g.alarmed }},
})

func TestHooksRunInOrderAndTimersEndWithTheirState(t *testing.T) {
	var status fsm.Status
	g := &guard{}
	machine.Step(g, &status)
	g.alarmed, status.Timer = true, 100
	changed, again := machine.Step(g, &status), machine.Step(g, &status)
	want := []string{"enter idle", "update idle", "exit idle", "enter chase", "update chase", "update chase"}
	if !slices.Equal(g.log, want) || !changed || again || status.Timer != 0 || status.Age != 2 {
		t.Errorf("log %q, status %+v", g.log, status)
	}
}

func TestTheFirstTransitionWinsAndAFinalStateIsNeverLeft(t *testing.T) {
	var status fsm.Status
	g := &guard{alarmed: true, dead: true}
	machine.Step(g, &status)
	g.dead = false
	machine.Step(g, &status)
	if got := machine.Names()[status.State]; got != "dead" {
		t.Errorf("it is in %s", got)
	}
}

func TestAMisspeltStateStopsTheProgramFromStarting(t *testing.T) {
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, `"idel"`) {
			t.Errorf("panic %q", message)
		}
	}()
	fsm.New([]fsm.State[*guard]{logged("idle")}, []fsm.Transition[*guard]{{From: fsm.In("idel"), To: "idle"}})
}
