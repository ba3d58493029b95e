package options

import (
	"image"
	"slices"
	"strconv"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// helpSuffix turns the ID of an option's name into that of its line of help.
const helpSuffix = "_help"

type drawValue = func(box image.Rectangle, style text.Style)

// action is a row that does something when it is chosen.
func (o *options) action(label string, choose func()) ui.Item {
	return ui.Item{Label: label, Help: label + helpSuffix, Choose: choose}
}

// group is a row that opens a menu of its own.
func (o *options) group(label string, rows func() []ui.Item) ui.Item {
	item := o.action(label, func() { o.open(label, rows()...) })
	item.DrawValue = o.host.Kit.Onward
	return item
}

// row is an option of any kind. Both functions find o.settings up to date.
func (o *options) row(label string, change func(by int), draw drawValue) ui.Item {
	return ui.Item{
		Label: label, Help: label + helpSuffix,
		Change: func(by int) {
			o.host.ChangeSettings(func(s *store.Settings) {
				o.settings = *s
				change(by)
				*s = o.settings
			})
		},
		DrawValue: func(box image.Rectangle, style text.Style) {
			o.settings = o.host.Store.Settings()
			draw(box, style)
		},
	}
}

// toggle is an option that is on or off.
func (o *options) toggle(label string, value *bool) ui.Item {
	return o.row(label, func(int) { *value = !*value }, o.onOrOff(func() bool { return *value }))
}

// meter is an option with one of [store.Levels].
func (o *options) meter(label string, value *int) ui.Item {
	return o.row(label, stepper(value, store.Levels()), func(box image.Rectangle, style text.Style) {
		o.host.Kit.Meter(box, *value, store.MaxVolume, style.Lower)
	})
}

// number is an option with one of some rising values, shown in the message unit, such as "options.percent".
// A unit may have a word for 0, in the message UNIT_none.
func (o *options) number(label string, value *int, values []int, unit string) ui.Item {
	digits := map[int]string{}
	for _, v := range values {
		digits[v] = strconv.Itoa(v)
	}
	words, none := o.host.Words, unit+"_none"
	wordForNone := words.Has(none)
	return o.row(label, stepper(value, values), o.words(func() string {
		if *value == 0 && wordForNone {
			return words.Text(none)
		}
		return words.With(unit, digits[*value])
	}))
}

// choice is an option that goes round some names, each shown as the message "options.NAME".
func choice[T ~string](o *options, label string, value *T, names []T) ui.Item {
	messages := map[T]string{}
	for _, name := range names {
		messages[name] = "options." + string(name)
	}
	turn := func(by int) { *value = names[gfx.Wrap(slices.Index(names, *value)+by, len(names))] }
	return o.row(label, turn, o.words(func() string { return o.host.Words.Text(messages[*value]) }))
}

// stepper stops at the ends, so that holding a direction never turns silence into full volume.
func stepper(value *int, values []int) func(by int) {
	return func(by int) { *value = values[min(max(slices.Index(values, *value)+by, 0), len(values)-1)] }
}

func (o *options) words(value func() string) drawValue {
	return func(box image.Rectangle, style text.Style) { o.host.Kit.Label(o.host.Kit.Display, value(), box, style) }
}

func (o *options) onOrOff(on func() bool) drawValue {
	return o.words(func() string {
		if on() {
			return o.host.Words.Text("options.on")
		}
		return o.host.Words.Text("options.off")
	})
}
