// Package fault marks an error as something that a level's maker can mend. The
// error keeps its words, which are for commands and logs and speak of Tiled; its
// Kind lets the editor say the same in its own terms and the player's language.
package fault

// Kind is a sort of fault. It is the last part of a message's ID.
type Kind string

// The faults of a whole map.
const (
	NoStart         Kind = "no_start"
	NoEnd           Kind = "no_end"
	NewerFormat     Kind = "newer_format"
	MapTooLarge     Kind = "map_too_large" // about the most tiles a side
	MedalsUnordered Kind = "medals_unordered"
	UnknownTile     Kind = "unknown_tile"
	ShiftedTerrain  Kind = "shifted_terrain"
	EmptyLayer      Kind = "empty_layer"
)

// The faults of an object.
const (
	SecondStart  Kind = "second_start"
	BehindStart  Kind = "behind_start"
	InWall       Kind = "in_wall"
	OffMap       Kind = "off_map"
	UnknownClass Kind = "unknown_class"
	TooLarge     Kind = "too_large"
	NoArea       Kind = "no_area"
	NoRoute      Kind = "no_route"
	NoArena      Kind = "no_arena"
	NoPlate      Kind = "no_plate"
	BadWind      Kind = "bad_wind"
	TooManyLinks Kind = "too_many_links" // about the most that there may be
)

// The faults that are about a property, by its name.
const (
	NoProperty  Kind = "no_property"
	BadProperty Kind = "bad_property"
)

// The faults that are about a file or a folder, by its name.
const (
	BadImage    Kind = "bad_image"
	BadTileset  Kind = "bad_tileset"
	BadTemplate Kind = "bad_template"
	NoPictures  Kind = "no_pictures"
)

// Error is an error of a Kind.
type Error struct {
	error
	Kind    Kind
	Subject string // what it is about, if its Kind says so
}

// Unwrap returns the error that was marked.
func (e *Error) Unwrap() error { return e.error }

// Mark returns err as a fault of this kind.
func (k Kind) Mark(err error) error { return k.About("", err) }

// About is Mark for a kind that has a subject.
func (k Kind) About(subject string, err error) error { return &Error{err, k, subject} }
