package tower

import (
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/rng"
)

func TestChildrenTakeAfterTheSpectresThatDidBest(t *testing.T) {
	genes, random := open(t).Genes, rng.Stream(1)
	swift, keen := Genes{45, 80, 70}, Genes{25, 55, 120}
	parents := []Parent{{keen, 0}, {swift, 300}, {keen, 10}, {keen, 0}, {swift, 90}, {keen, 89}}
	varied := false
	for _, child := range genes.breed(&random, parents, 50, [2]int{0, 100}) {
		for i := range child {
			if off := child[i] - swift[i]; max(off, -off) > genes.Mutation[i] {
				t.Fatalf("%v is no child of %v", child, swift)
			}
		}
		varied = varied || child != swift
	}
	if !varied {
		t.Error("no gene mutated")
	}
}

func TestNoAncestryBreedsASpectrePastTheFairBounds(t *testing.T) {
	shipped := open(t)
	rapid.Check(t, func(t *rapid.T) {
		gene := rapid.IntRange(0, 500)
		parents := []Parent{{Genes: Genes{gene.Draw(t, "speed"), gene.Draw(t, "chase"), gene.Draw(t, "sight")}}}
		tier, random := rapid.SampledFrom(shipped.Tiers).Draw(t, "tier"), rng.Stream(rapid.Uint64().Draw(t, "seed"))
		for _, child := range shipped.Genes.breed(&random, parents, 8, tier.Vigour) {
			for i := range child {
				if child[i] < shipped.Genes.Least[i] || child[i] > shipped.Genes.Most[i] {
					t.Fatalf("%v is out of bounds", child)
				}
			}
			if vigour := shipped.Genes.vigour(child); vigour < tier.Vigour[0] || vigour > tier.Vigour[1] {
				t.Fatalf("%v has a vigour of %d", child, vigour)
			}
		}
	})
}
