package alloctest

import "testing"

// allocatingOn is work that allocates on the calls picked, which count from 1.
func allocatingOn(picked func(call int) bool) func() {
	var state struct {
		calls int
		kept  *[64]byte
	}
	return func() {
		if state.calls++; picked(state.calls) {
			state.kept = new([64]byte)
		}
	}
}

func TestWorkThatAllocatesOnSomeCallsIsCaught(t *testing.T) {
	if count := Count(30, allocatingOn(func(call int) bool { return call%15 == 0 })); count != 2 {
		t.Errorf("counted %d, not 2", count)
	}
}

func TestAStrayAllocationIsNotHeldAgainstTheWork(t *testing.T) {
	if count := Count(30, allocatingOn(func(call int) bool { return call == 7 })); count != 0 {
		t.Errorf("counted %d", count)
	}
}
