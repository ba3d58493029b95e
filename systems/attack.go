package systems

import (
	"threeroads/internal/fsm"
	"threeroads/internal/stats"
)

// WindingUp is the pause that warns of an enemy's attack.
func WindingUp() State {
	return State{Name: Windup, Enter: func(a Actor) {
		a.Halt()
		a.Wait(a.Stats.Attack.Windup)
	}}
}

// Attacking is an enemy's blow or shot, and its recovery.
func Attacking(name fsm.Name) State {
	return State{Name: name, Exit: Actor.Sheathe, Enter: func(a Actor) {
		a.Wait(a.Stats.Attack.Active + a.Stats.Attack.Recover)
		a.Strike(&a.Stats.Attack)
	}}
}

// Slashing is a player's whole attack, wind-up included. Steer runs on each of
// its ticks.
func Slashing(name fsm.Name, steer func(Actor)) State {
	return SlashingWith(name, func(row *stats.Row) *stats.Attack { return &row.Attack }, steer)
}

// SlashingWith is [Slashing] for another of a row's attacks.
func SlashingWith(name fsm.Name, attackOf func(*stats.Row) *stats.Attack, steer func(Actor)) State {
	return State{
		Name: name,
		Enter: func(a Actor) {
			attack := attackOf(a.Stats)
			a.Wait(attack.Windup + attack.Active + attack.Recover)
		},
		Update: func(a Actor) {
			steer(a)
			if attack := attackOf(a.Stats); a.Status().Age == attack.Windup.Ticks() {
				a.Strike(attack)
			}
		},
		Exit: Actor.Sheathe,
	}
}

// Strike fires the attack's shot or, if it has none, swings it the way the
// actor faces.
func (a Actor) Strike(attack *stats.Attack) {
	if attack.Shot.ID != 0 {
		a.Fire(attack.Shot.ID, *a.Facing())
	} else {
		a.Swing(attack, a.Facing().Cardinal())
	}
}

// Recovering reports whether an attack is past its blow, when the next may follow.
func (a Actor) Recovering() bool { return a.Status().Timer <= a.Stats.Attack.Recover.Ticks() }
