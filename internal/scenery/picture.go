package scenery

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// Offset is pixels right and down, as data writes it.
type Offset [2]int

// From returns the point that is o away from origin, to the other side if mirrored.
func (o Offset) From(origin image.Point, mirrored bool) image.Point {
	if mirrored {
		o[0] = -o[0]
	}
	return origin.Add(image.Pt(o[0], o[1]))
}

// Picture is data's description of a Piece, before it has a place.
type Picture struct {
	Sprite   string
	Variants []Variant
	Ticks    int
	InStep   bool `toml:"in_step"`
	Offset   Offset
	Flip     bool
	Alpha    float32
	Layer    Layer
}

// Variant is one of the sprites that a Picture may show.
type Variant struct {
	Sprite string // empty draws nothing
	Weight int
}

// UnmarshalText reads "name" or "name*weight".
func (v *Variant) UnmarshalText(text []byte) error {
	name, weightText, _ := strings.Cut(string(text), "*")
	weight, err := strconv.ParseUint(cmp.Or(weightText, "1"), 10, 16)
	if err != nil || weight == 0 {
		return fmt.Errorf("variant %q needs a weight from 1 to 65535", text)
	}
	*v = Variant{name, int(weight)}
	return nil
}

// Finish checks a Picture just read and fills in its defaults.
func (p *Picture) Finish(usual Layer) error {
	switch {
	case (p.Sprite == "") == (len(p.Variants) == 0):
		return errors.New("give either sprite or variants")
	case p.Ticks < 0:
		return fmt.Errorf("ticks is %d, below zero", p.Ticks)
	case p.Alpha < 0 || p.Alpha > 1:
		return fmt.Errorf("alpha is %v, outside 0 to 1", p.Alpha)
	}
	if p.Sprite != "" {
		p.Variants = []Variant{{p.Sprite, 1}}
	}
	p.Alpha, p.Layer = cmp.Or(p.Alpha, 1), cmp.Or(p.Layer, usual)
	return nil
}

// Place returns the picture at origin, or false where its variant is nothing.
// The choice depends only on origin and salt, so it never shimmers.
func (p *Picture) Place(origin image.Point, salt int, mirrored bool) (Piece, bool) {
	hash := hashPlace(origin, salt)
	piece := Piece{
		Sprite: p.pick(int(hash >> 33)), Ticks: p.Ticks, At: p.Offset.From(origin, mirrored), Feet: origin,
		Layer: p.Layer, Flip: p.Flip != mirrored, Alpha: p.Alpha,
	}
	if p.Ticks > 0 && !p.InStep {
		piece.Phase = int(hash & 0xff)
	}
	return piece, piece.Sprite != ""
}

func (p *Picture) pick(roll int) string {
	total := 0
	for _, variant := range p.Variants {
		total += variant.Weight
	}
	i := 0
	for roll %= total; roll >= p.Variants[i].Weight; i++ {
		roll -= p.Variants[i].Weight
	}
	return p.Variants[i].Sprite
}

// hashPlace stirs each number in with a multiply by 2^64 over the golden ratio
// and a fold, so that neighbours share no pattern.
func hashPlace(at image.Point, salt int) uint64 {
	var hash uint64
	for _, number := range [...]int{salt, at.X, at.Y, 1} {
		hash = (hash + uint64(number)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	return hash
}
