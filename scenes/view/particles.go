package view

import "threeroads/internal/gfx/particle"

// Particles returns a kind from the shipped looks, for a screen that has weather and no game.
func (s *Stage) Particles(name string) (*particle.Kind, error) { return s.particles.Find(name) }
