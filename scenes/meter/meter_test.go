package meter

import (
	"testing"
	"time"

	"threeroads/systems"
)

func idle(*systems.World)   {}
func dawdle(*systems.World) { time.Sleep(time.Millisecond) }

func play(m *Meter, all ...func(*systems.World)) {
	for range ticksAveraged {
		for _, run := range all {
			m.Time(run, nil)
		}
		m.Tick()
	}
}

func TestEachSystemIsTimedUnderItsOwnNameUntilItStopsRunning(t *testing.T) {
	var m Meter
	play(&m, idle, dawdle)
	if len(m.systems) != 2 {
		t.Fatalf("got %+v", m.systems)
	}
	play(&m, dawdle)
	if len(m.systems) != 1 || m.systems[0].name != "dawdle" || m.systems[0].mean < time.Millisecond {
		t.Errorf("got %+v", m.systems)
	}
}
