package particle

import (
	"fmt"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
)

// Kinds finds kinds of particle by name.
type Kinds struct {
	Specs   map[string]*Spec
	Sprites *gfx.Sprites
	Glows   light.Glows
}

// Find returns a kind that is ready to draw.
func (k *Kinds) Find(name string) (*Kind, error) {
	spec, ok := k.Specs[name]
	if !ok {
		return nil, fmt.Errorf("no particle is named %q", name)
	}
	kind := &Kind{Spec: withDefaults(*spec), glows: k.Glows}
	if spec.Sprite != "" {
		var err error
		if kind.frames, err = k.Sprites.Animation(spec.Sprite); err != nil {
			return nil, fmt.Errorf("particle %s: %w", name, err)
		}
	}
	return kind, nil
}
