package editor

import (
	"cmp"
	"slices"
	"strconv"

	"threeroads/internal/gfx"
	"threeroads/internal/level/class"
	"threeroads/internal/tiled"
	"threeroads/internal/ui/widget"
)

// textProperty holds what a sign or a person says.
const textProperty = "text"

// questionnaire is properties being edited in a dialog.
type questionnaire struct {
	specs         []class.Property
	before, after []string
}

// ask lists the properties of a class, and then any others that are set.
func (e *Editor) ask(specs []class.Property, set tiled.Properties) *questionnaire {
	q := &questionnaire{specs: slices.Clone(specs)}
	for _, p := range set {
		if p.Type != "class" && !slices.ContainsFunc(specs, func(spec class.Property) bool { return spec.Name == p.Name }) {
			q.specs = append(q.specs, class.Property{Name: p.Name, Type: p.Type})
		}
	}
	if i := slices.IndexFunc(q.specs, func(spec class.Property) bool { return spec.Name == textProperty }); i > 0 {
		q.specs = slices.Concat(q.specs[i:i+1], q.specs[:i], q.specs[i+1:])
	}
	for _, spec := range q.specs {
		value := set.Get(spec.Name)
		if spec.Name == textProperty || spec.Name == "name" {
			value = e.Kit.Words.Or(value, value) // a shipped level's are message IDs
		}
		q.before = append(q.before, value)
	}
	q.after = slices.Clone(q.before)
	return q
}

func written(spec class.Property, value string) tiled.Property {
	if spec.Type == "string" {
		spec.Type = "" // as Tiled writes it
	}
	return tiled.Property{Name: spec.Name, Type: spec.Type, Value: value}
}

func (e *Editor) layQuestions(f *widget.Form, q *questionnaire) {
	const rows, textLines = 8, 4
	first := 0
	if len(q.specs) > 0 && q.specs[0].Name == textProperty {
		f.Note(e.say("editor.text_words"), gfx.Color{})
		f.Page(textProperty, &q.after[0], textLines)
		first = 1
	}
	f.List(len(q.specs)-first, rows-first*textLines, func(i int) {
		spec, value := q.specs[first+i], &q.after[first+i]
		label, choices := e.nameOf("editor.property.", spec.Name), spec.Choices
		if spec.Type == "bool" {
			choices = []string{"true"}
		}
		if len(choices) == 0 {
			if spec.Default != "" {
				label += " (" + spec.Default + ")"
			}
			f.Field(spec.Name, label, value)
			return
		}
		if !spec.Required {
			choices = append([]string{""}, choices...)
		}
		f.Choice(spec.Name, label, value, choices, func(choice string) string { return e.choiceName(spec, choice) })
	})
}

func (e *Editor) choiceName(spec class.Property, choice string) string {
	if spec.Type == "bool" {
		choice = cmp.Or(choice, "false")
	}
	choice = cmp.Or(choice, "usual")
	for _, prefix := range []string{"editor.value.", "editor.look.", "editor.world."} {
		if name := e.Kit.Words.Or(prefix+choice, ""); name != "" {
			return name
		}
	}
	return e.nameOf("editor.class.", choice)
}

// apply sets the properties that were changed, or complains of one.
func (e *Editor) apply(q *questionnaire, set func(tiled.Property)) (complaint string) {
	for i, spec := range q.specs {
		value, label := q.after[i], e.nameOf("editor.property.", spec.Name)
		_, notWhole := strconv.Atoi(value)
		_, notNumber := strconv.ParseFloat(value, 64)
		switch {
		case value == q.before[i]:
		case value == "" && spec.Required:
			return e.Kit.Words.With("editor.needs_value", label)
		case value != "" && (spec.Type == "int" && notWhole != nil || spec.Type == "float" && notNumber != nil):
			return e.Kit.Words.With("editor.needs_"+spec.Type, label)
		default:
			set(written(spec, value))
		}
	}
	return ""
}

func (e *Editor) showProperties() {
	thing, found := e.doc.Thing(e.selected)
	if !found {
		return
	}
	q := e.ask(e.catalog.kind(thing.Class).Properties, thing.Properties)
	e.show("editor.properties", usualDialog, func(f *widget.Form) {
		f.Note(e.nameOf("editor.class.", thing.Class), widget.Gold)
		e.layQuestions(f, q)
		f.Answers(e.accept("editor.ok", func() string { return e.apply(q, func(p tiled.Property) { e.doc.Set(thing.ID, p) }) }), e.cancelAnswer())
	})
}
