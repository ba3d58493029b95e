package platformer_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level/leveltest"
)

// Each rule is tried at its edge and one step past it. Coyote time and the jump
// buffer are shared with the runner, and tested in package systems.

func TestAJumpSlipsRoundACornerBySixPixelsAndNoMore(t *testing.T) {
	rows := []string{"........", "........", "........", "...#....", "........", "........", "........", "########"}
	for side, edge := range map[fixed.Num]fixed.Num{-1: 3*tile - 6*pixel, 1: 4*tile + 6*pixel} {
		for overlap, clears := range map[fixed.Num]bool{6 * pixel: true, 6*pixel + hairWidth: false} {
			run, knight := start(t, rows, at("start", 1, 6))
			knight.Teleport(fixed.Vec{X: edge - side*overlap, Y: 7 * tile})
			run.Hold(jump, 12)
			if got := knight.Box().Min.Y < 4*tile; got != clears {
				t.Errorf("side %d, overlap %d: clearing it is %v", side, overlap, got)
			}
		}
	}
}

func TestADashIsLiftedOverALipOfSixPixelsAndNoMore(t *testing.T) {
	for depth, clears := range map[fixed.Num]bool{6 * pixel: true, 6*pixel + hairWidth: false} {
		run, knight := start(t, leveltest.UnderSky(4, "....####", "....####", "########"), at("start", 1, 5))
		hang(run, fixed.Vec{X: 3 * tile, Y: 4*tile + depth})
		run.Hold(dash, 8)
		if got := knight.Position().X > 4*tile; got != clears {
			t.Errorf("%d below the lip, clearing it is %v", depth, got)
		}
	}
}

func TestGravityIsHalvedOnlyNearTheTopOfAHeldJump(t *testing.T) {
	run, knight := yard(t, 5)
	float, gravity := knight.Stats.Jump.Float.Num(), knight.Stats.Gravity.Num()
	for _, c := range []struct {
		held        command.Command
		speed, pull fixed.Num
	}{
		{jump, hairWidth - float, gravity / 2}, {jump, -float, gravity},
		{jump, float - hairWidth, gravity / 2}, {jump, float, gravity},
		{0, 0, gravity},
	} {
		hang(run, fixed.V(100, 80))
		knight.Velocity().Y = c.speed
		if run.Hold(c.held, 1); knight.Velocity().Y-c.speed != c.pull {
			t.Errorf("holding %d at %d, the pull is %d, want %d", c.held, c.speed, knight.Velocity().Y-c.speed, c.pull)
		}
	}
}

func TestAWallJumpWorksThreePixelsFromTheWallAndNoFurther(t *testing.T) {
	for gap, works := range map[fixed.Num]bool{3 * pixel: true, 3*pixel + hairWidth: false} {
		run, knight := yard(t, 5)
		hang(run, fixed.Vec{X: tile + 6*pixel + gap, Y: 6 * tile})
		if run.Hold(jump, 1); knight.Rising() != works || (knight.Velocity().X > 0) != works {
			t.Errorf("%d from the wall, his velocity is %v", gap, *knight.Velocity())
		}
	}
}

func TestADashOrAnAttackPressedJustTooSoonCountsAndAnEarlierOneDoesNot(t *testing.T) {
	for button, state := range map[command.Command]fsm.Name{dash: "dash", attack: "slash"} {
		for early, counts := range map[int]bool{5: true, 6: false} {
			// In a stagger he can do neither, and the tick after it he can do both.
			run, knight := yard(t, 5)
			knight.Health().Struck = true
			run.Hold(0, knight.Stats.Stagger.Ticks()+1-early)
			run.Hold(button, 1)
			if run.Hold(0, early); (knight.State() == state) != counts {
				t.Errorf("%s pressed %d ticks early leaves him in %s", state, early, knight.State())
			}
		}
	}
}

func TestTheSecondHitFollowsWithinItsWindowAndNoLater(t *testing.T) {
	for late, want := range map[int]fsm.Name{12: "slash_up", 13: "slash"} {
		run, knight := yard(t, 5)
		run.Hold(attack, 1)
		run.UntilState(0, knight, "idle")
		run.Hold(0, late-1)
		if run.Hold(attack, 1); knight.State() != want {
			t.Errorf("%d ticks after a slash, an attack is %s", late, knight.State())
		}
	}
}

func TestATurnTappedDuringASlashAimsTheNextBlowAndNotThisOne(t *testing.T) {
	run, knight := yard(t, 5, at("pot", 3, 10), at("breakable_wall", 7, 10))
	behind, ahead := run.Find("pot"), run.Find("breakable_wall")
	run.Hold(attack, 1)
	run.Hold(left, 1)
	if run.UntilEvent(0, components.Hurt); lost(ahead) == 0 || behind.Dead() {
		t.Fatalf("the first blow took %d from what is ahead and %d from what is behind", lost(ahead), lost(behind))
	}
	if run.UntilEvent(attack, components.Hurt); !behind.Dead() {
		t.Errorf("for the second he faces %v", *knight.Facing())
	}
}

func TestAJumpPressedDuringADashComesAtItsEnd(t *testing.T) {
	run, knight := yard(t, 5)
	run.Hold(dash, 1)
	if ticks := run.Until(jump, "he jumps", knight.Rising); ticks != knight.Stats.Knight.Dash.Time.Ticks() {
		t.Errorf("he jumped after %d ticks", ticks)
	}
}

func TestSpikesForgiveTwoPixelsAndNoMore(t *testing.T) {
	for overlap, hurt := range map[fixed.Num]bool{2 * pixel: false, 2*pixel + hairWidth: true} {
		run, knight := start(t, leveltest.UnderSky(3, "....^...", "########"), at("start", 1, 3))
		knight.Teleport(fixed.Vec{X: 4*tile - 6*pixel + overlap, Y: 4 * tile})
		if run.Hold(0, 2); (lost(knight) > 0) != hurt {
			t.Errorf("%d into the spikes, he lost %d", overlap, lost(knight))
		}
	}
}
