package town

import (
	"slices"
	"strings"

	"threeroads/internal/gfx"
	"threeroads/internal/script"
)

// line is one of the script's, WHO.NAME, ready to be shown.
type line struct {
	speaker, words string      // the messages speaker.WHO and talk.WHO.NAME
	portrait       *gfx.Sprite // portrait_WHO, if there is one
}

func loadLines(s *script.Script, sprites *gfx.Sprites) (map[string]line, error) {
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
			ready := line{speaker: "speaker." + who, words: "talk." + name}
			if portrait := "portrait_" + who; sprites.Has(portrait) {
				var err error
				if ready.portrait, err = sprites.Sprite(portrait); err != nil {
					return nil, err
				}
			}
			lines[name] = ready
		}
	}
	return lines, nil
}
