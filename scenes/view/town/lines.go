package town

import (
	"slices"
	"strings"

	"threeroads/internal/gfx"
	"threeroads/internal/script"
)

// line is one of the script's, WHO.NAME, with its messages speaker.WHO and talk.WHO.NAME.
type line struct{ who, speaker, words string }

func linesOf(s *script.Script) map[string]line {
	lines := map[string]line{}
	for _, scene := range s.Scenes {
		names := slices.Concat(scene.Say, scene.Chatter)
		for _, choice := range scene.Choices {
			names = append(names, choice.Say)
		}
		if scene.Toast != "" {
			names = append(names, scene.Toast)
		}
		for _, name := range names {
			who, _, _ := strings.Cut(name, ".")
			lines[name] = line{who, "speaker." + who, "talk." + name}
		}
	}
	return lines
}

// loadPortraits finds portrait_WHO for each speaker who has one.
func loadPortraits(lines map[string]line, sprites *gfx.Sprites) (portraits map[string]*gfx.Sprite, err error) {
	portraits = map[string]*gfx.Sprite{}
	for _, said := range lines {
		if name := "portrait_" + said.who; sprites.Has(name) {
			if portraits[said.who], err = sprites.Sprite(name); err != nil {
				return nil, err
			}
		}
	}
	return portraits, nil
}
