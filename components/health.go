package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// HealthData counts half hearts.
type HealthData struct {
	Now, Most int
	Struck    bool // hurt since its state machine last ran
}

// Health lets an entity be hurt.
var Health = ecs.NewComponent[HealthData]()

// InvulnerableData is how long hits still pass through an entity.
type InvulnerableData struct{ Ticks int }

// Invulnerable is present for a spell after a hit.
var Invulnerable = ecs.NewSparse[InvulnerableData]()

// KnockbackData is a shove that overrides an entity's own movement.
type KnockbackData struct {
	Velocity fixed.Vec
	Ticks    int
}

// Knockback is present while an entity slides back from a hit.
var Knockback = ecs.NewSparse[KnockbackData]()

// DeadData marks an entity whose health has run out.
type DeadData struct{}

// Dead is present from the fatal hit on.
var Dead = ecs.NewSparse[DeadData]()
