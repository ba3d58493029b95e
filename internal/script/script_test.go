package script

import "testing"

func TestTheShippedScriptLoads(t *testing.T) {
	if len(Shipped().Errands) != 5 {
		t.Errorf("there are %d errands, not five", len(Shipped().Errands))
	}
}
