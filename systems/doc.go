// Package systems holds the rules that all worlds share, one to a file. Each world's package adds its own state
// tables and lists the systems that it runs, in order. A system is a func(*[World]), and an [Actor] is one entity as
// the rules see it. Most files add methods to Actor, which is why they are one package.
//
// Start with world.go, actor.go and behaviour.go. The rest go by subject:
//
//   - Making things: spawn, place, room, lifetime.
//   - Deciding: states, think, sight, route, attack, sleep, unless.
//   - Moving: movement, gravity, jump, heading, knockback, corner, deck.
//   - Colliding: grid, block, sweep, hitbox, nearby, crowd.
//   - Hurting: blow, projectile, touch, hazard and guard, and then damage.
//   - Rewards: loot, pickup, score.
//   - A level's devices: channel, gate, arena, goal, passage.
//   - Players: player, seat, together, respawn, assist.
package systems
