// Package tower generates the floors of the endless tower, and breeds their
// spectres. It uses integers only, so a seed gives the same floor on any machine.
// docs/endless-tower.md describes its data.
package tower

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/prop"
	"threeroads/internal/rng"
	"threeroads/resources"
)

// MaxFloor is the highest floor: more than the longest recording could climb.
const MaxFloor = 1_000_000

// Tower is what floors are made of. It is not changed once opened.
type Tower struct {
	climb
	rooms     []*template // in order of name
	dressings map[string]*dressing
	props     map[string]*prop.Prop
}

// Shipped opens the game's own tower.
func Shipped() (*Tower, error) { return Open(resources.Tower) }

// Open reads the folder tower. Its rooms are furnished with the shipped props.
func Open(files fs.FS) (t *Tower, err error) {
	t = &Tower{}
	if t.props, err = prop.Load(resources.Levels, func(string) error { return nil }); err != nil {
		return nil, err
	}
	if t.dressings, err = datafile.ReadTables(files, "tower/dressing.toml", t.checkDressing); err != nil {
		return nil, err
	}
	if err := datafile.Read(files, climbFile, &t.climb); err != nil {
		return nil, err
	}
	if err := t.checkClimb(); err != nil {
		return nil, fmt.Errorf("%s: %w", climbFile, err)
	}
	rooms, err := datafile.ReadTables(files, "tower/rooms/*.toml", t.readTemplate)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(rooms)) {
		t.rooms = append(t.rooms, rooms[name])
	}
	return t, t.checkPurposes()
}

// builder is a floor under construction.
type builder struct {
	*Tower
	*Floor
	tier     *tier
	look     *look
	random   rng.Stream
	layout   *layout
	reserved []bool // by cell: kept clear for a doorway, a route or a prize
	taken    []bool // by cell: something stands, lies or hangs there
}

// Generate makes a floor, counting from 1. Its spectres are bred from parents,
// if there are any; all else depends only on the seed and the number.
func (t *Tower) Generate(seed uint64, number int, parents []Parent) (*Floor, error) {
	if number < 1 || number > MaxFloor {
		return nil, fmt.Errorf("the tower's floors are numbered from 1 to %d, not %d", MaxFloor, number)
	}
	b, err := t.plan(seed, number)
	if err != nil {
		return nil, err
	}
	b.dig()
	for _, r := range b.layout.rooms {
		b.furnish(r)
	}
	for _, l := range b.layout.links {
		b.fitOut(l)
	}
	for _, r := range b.layout.rooms {
		b.dress(r)
	}
	b.haunt(parents)
	return b.Floor, nil
}

// plan decides a floor's rooms, before any is dug.
func (t *Tower) plan(seed uint64, number int) (*builder, error) {
	b := &builder{Tower: t, tier: t.tierOf(number), look: t.lookOf(seed, number), random: streamOf(seed, number)}
	b.Floor = &Floor{Number: number, Look: b.look.Name, name: b.look.Title, dark: b.look.Dark}
	var err error
	if b.layout, err = planLayout(&b.random, b.tier); err != nil {
		return nil, fmt.Errorf("%s: floor %d: %w", climbFile, number, err)
	}
	b.chooseTemplates(t.turnOf(seed, number))
	return b, nil
}

// streamOf gives each floor of a climb a seed of its own.
func streamOf(seed uint64, number int) rng.Stream {
	climb := rng.Stream(seed)
	floor := rng.Stream(climb.Uint64() + uint64(number))
	return rng.Stream(floor.Uint64())
}

func pick[T any](random *rng.Stream, from []T) T { return from[random.Below(len(from))] }

func shuffle[T any](random *rng.Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := random.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
