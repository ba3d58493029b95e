package tower

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"threeroads/internal/level"
	"threeroads/internal/rng"
)

// Genes are a spectre's patrol speed and chase speed in pixels a second, and its
// sight in pixels.
type Genes [3]int

// geneProperties are the object properties that carry the genes.
var geneProperties = [len(Genes{})]string{"speed", "chase_speed", "sight"}

// Parent is a spectre of the floor below.
type Parent struct {
	Genes Genes
	Merit int // how well it did: more is better
}

// GenesOf reads a spectre's genes, and reports whether the object has them.
func GenesOf(object level.Object) (genes Genes, bred bool) {
	for i, name := range geneProperties {
		var err error
		if genes[i], err = strconv.Atoi(object.Properties[name]); err != nil {
			return genes, false
		}
	}
	return genes, true
}

func (g Genes) write(into level.Properties) {
	for i, name := range geneProperties {
		into[name] = strconv.Itoa(g[i])
	}
}

// bounds keep breeding fair.
type bounds struct{ Least, Most, Mutation Genes }

func (b bounds) check() error {
	for i, name := range geneProperties {
		if b.Least[i] < 1 || b.Most[i] <= b.Least[i] {
			return fmt.Errorf("the bounds of %s are %d and %d", name, b.Least[i], b.Most[i])
		}
	}
	return nil
}

// breed makes children of the best third of the parents. Each gene comes from
// one of two, a little changed. With no parents, it is drawn at random.
func (b bounds) breed(random *rng.Stream, parents []Parent, count int, vigour [2]int) []Genes {
	best := slices.Clone(parents)
	shuffle(random, best) // so that a tie favours no place in the map
	slices.SortStableFunc(best, func(x, y Parent) int { return cmp.Compare(y.Merit, x.Merit) })
	best = best[:min(len(best), max(2, len(best)/3))]
	children := make([]Genes, count)
	for c := range children {
		child := &children[c]
		for i := range child {
			child[i] = random.Between(b.Least[i], b.Most[i])
		}
		if len(best) > 0 {
			pair := []Parent{pick(random, best), pick(random, best)}
			for i := range child {
				mutated := pick(random, pair).Genes[i] + random.Between(-b.Mutation[i], b.Mutation[i])
				child[i] = min(max(mutated, b.Least[i]), b.Most[i])
			}
		}
		b.temper(random, child, vigour)
	}
	return children
}

// temper nudges genes until their vigour is within a tier's, so that a spectre
// pays for its speed with its sight, and the floors grow harder whoever bred.
func (b bounds) temper(random *rng.Stream, genes *Genes, vigour [2]int) {
	for b.vigour(*genes) < vigour[0] && *genes != b.Most {
		i := random.Below(len(genes))
		genes[i] = min(genes[i]+1, b.Most[i])
	}
	for b.vigour(*genes) > vigour[1] && *genes != b.Least {
		i := random.Below(len(genes))
		genes[i] = max(genes[i]-1, b.Least[i])
	}
}

// vigour is how far the genes are from least to most, as a percentage.
func (b bounds) vigour(genes Genes) int {
	sum := 0
	for i, gene := range genes {
		sum += 100 * (gene - b.Least[i]) / (b.Most[i] - b.Least[i])
	}
	return sum / len(genes)
}
