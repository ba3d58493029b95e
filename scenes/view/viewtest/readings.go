// Package viewtest helps tests to check that text can be read.
package viewtest

import (
	"fmt"
	"iter"
	"testing"

	"threeroads/scenes/view"
)

// Readings sets a stage to each language at each size of text, and yields a name for each.
func Readings(tb testing.TB, stage *view.Stage) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, large := range []bool{true, false} {
			comfort := stage.Comfort
			comfort.LargeText = large
			stage.SetComfort(comfort)
			for _, code := range stage.Words.Codes() {
				if err := stage.Words.Use(code); err != nil {
					tb.Fatal(err)
				}
				if !yield(fmt.Sprintf("%s (large: %v)", code, large)) {
					return
				}
			}
		}
	}
}
