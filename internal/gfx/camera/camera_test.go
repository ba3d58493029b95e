package camera_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/gfx/camera"
)

var (
	screen = image.Pt(480, 270)
	smooth = camera.Style{Anchor: [2]float64{240, 135}, LookAhead: [2]float64{40, 0}, Slack: [2]float64{8, 24}, Ease: 10}
	right  = camera.Vec{X: 1}
)

func TestTheViewNeverLeavesTheMapEvenWhenShaken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := image.Pt(rapid.IntRange(480, 2000).Draw(t, "width"), rapid.IntRange(270, 900).Draw(t, "height"))
		c := camera.New(smooth, screen, world, false)
		c.Jump(camera.Subject{})
		for range 10 {
			place := rapid.Float64Range(-500, 2500)
			subject := camera.Subject{At: camera.Vec{X: place.Draw(t, "x"), Y: place.Draw(t, "y")}, Facing: right}
			c.Shake(rapid.Float64Range(0, 12).Draw(t, "shake"))
			for tick := range 20 {
				c.Follow(subject)
				if view := (image.Rectangle{Max: screen}).Add(c.Corner(float64(tick%5) / 4)); !view.In(image.Rectangle{Max: world}) {
					t.Fatalf("the view is %v", view)
				}
			}
		}
	})
}

func TestAMapSmallerThanTheScreenIsCentred(t *testing.T) {
	c := camera.New(smooth, screen, image.Pt(400, 200), false)
	c.Jump(camera.Subject{At: camera.Vec{X: 390, Y: 5}})
	if got := c.Corner(1); got != image.Pt(-40, -35) {
		t.Errorf("the corner is %v", got)
	}
}

func TestARunningPlayerHoldsStillOnTheScreenAndTheGroundNeverBacksUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		speed := float64(rapid.IntRange(300, 9000).Draw(t, "speed"))/1024 + 1.0/65536
		if rapid.Bool().Draw(t, "leftwards") {
			speed = -speed
		}
		c, at := camera.New(smooth, screen, image.Pt(20000, 270), false), camera.Vec{X: 10000}
		c.Jump(camera.Subject{At: at})
		onScreen, last := map[int]bool{}, c.Corner(1).X
		for tick := range 900 {
			from := at
			at.X += speed
			c.Follow(camera.Subject{At: at, Facing: camera.Vec{X: speed / max(speed, -speed)}})
			for _, fraction := range []float64{0, 0.17, 0.42, 0.83, 1} {
				corner := c.Corner(fraction).X
				if float64(corner-last)*speed < 0 {
					t.Fatalf("tick %d: the view went back from %d to %d", tick, last, corner)
				}
				if last = corner; tick > 800 {
					onScreen[from.Toward(at, fraction).Pixel().X-corner] = true
				}
			}
		}
		if len(onScreen) != 1 {
			t.Fatalf("the player flickers between %v", onScreen)
		}
	})
}

func TestTheViewLeadsTheWayThePlayerFacesAndComesToRest(t *testing.T) {
	c := camera.New(smooth, screen, image.Pt(2000, 270), false)
	subject := camera.Subject{At: camera.Vec{X: 1000}}
	c.Jump(subject)
	c.Shake(6)
	subject.Facing = right
	for range 600 {
		c.Follow(subject)
	}
	if from, to := c.Corner(0), c.Corner(1); from != to || to.X != 1000-240+40-8 {
		t.Errorf("the corner goes from %v to %v", from, to)
	}
}

func TestAStepWithinTheSlackDoesNotMoveTheView(t *testing.T) {
	c := camera.New(smooth, screen, image.Pt(2000, 2000), false)
	c.Jump(camera.Subject{At: camera.Vec{X: 1000, Y: 1000}})
	before := c.Corner(1)
	for tick := range 50 {
		c.Follow(camera.Subject{At: camera.Vec{X: 1000, Y: 1000 - float64(tick)*0.43}})
		if got := c.Corner(0.5); got != before {
			t.Fatalf("tick %d: the corner moved from %v to %v", tick, before, got)
		}
	}
}

func TestALockedViewKeepsItsPlayerAtTheAnchorFarAlongARepeatingMap(t *testing.T) {
	c, at := camera.New(camera.Style{Anchor: [2]float64{64, 222}}, screen, image.Pt(960, 270), true), camera.Vec{X: 5e6}
	c.Jump(camera.Subject{At: at})
	for tick := range 500 {
		from := at
		at.X += 4 + float64(tick)/97
		c.Follow(camera.Subject{At: at})
		if x := from.Toward(at, 0.3).Pixel().X - c.Corner(0.3).X; x != 64 {
			t.Fatalf("tick %d: the player is at %d", tick, x)
		}
	}
}

func TestTwoPlayersAreFramedAboutTheirMiddle(t *testing.T) {
	c := camera.New(smooth, screen, image.Pt(2000, 2000), false)
	c.Jump(camera.Between(camera.Subject{At: camera.Vec{X: 800, Y: 900}, Facing: right}, camera.Subject{At: camera.Vec{X: 1200, Y: 1080}}))
	if got := c.Corner(1); got != image.Pt(760, 855) {
		t.Errorf("the corner is %v", got)
	}
}

func TestTwoPlayersBothStayOnTheScreenHoweverSlowTheCamera(t *testing.T) {
	c, still := camera.New(smooth, screen, image.Pt(2000, 2000), false), camera.Subject{At: camera.Vec{X: 800, Y: 900}}
	c.Jump(still)
	for tick := range 48 {
		moving := camera.Subject{At: camera.Vec{X: 800 + 8.6*float64(tick), Y: 900 - 4*float64(tick)}}
		c.Follow(camera.Between(still, moving))
		if seen := (image.Rectangle{Max: screen}).Add(c.Corner(1)).Inset(30); !still.At.Pixel().In(seen) || !moving.At.Pixel().In(seen) {
			t.Fatalf("tick %d: %v does not hold both", tick, seen)
		}
	}
}

func TestAShakeMovesTheViewAndDiesAway(t *testing.T) {
	c, subject := camera.New(smooth, screen, image.Pt(2000, 2000), false), camera.Subject{At: camera.Vec{X: 1000, Y: 1000}}
	c.Jump(subject)
	still := c.Corner(1)
	c.Shake(6)
	for tick := range 31 {
		if moved := c.Corner(1) != still; tick < 5 && !moved || tick == 30 && moved {
			t.Errorf("tick %d: moved is %v", tick, moved)
		}
		c.Follow(subject)
	}
}

func TestAFallingPlayerCanAlwaysSeeWhatIsBelow(t *testing.T) {
	c, at := camera.New(smooth, screen, image.Pt(480, 9000), false), camera.Vec{Y: 200}
	c.Jump(camera.Subject{At: at})
	for tick := range 300 {
		at.Y += 12.3
		c.Follow(camera.Subject{At: at})
		if y := at.Pixel().Y - c.Corner(1).Y; y > 203 {
			t.Fatalf("tick %d: the player is on row %d", tick, y)
		}
	}
}

func TestARoomHoldsTheViewStillAndLetsItGoGently(t *testing.T) {
	c, room := camera.New(smooth, screen, image.Pt(4000, 900), false), image.Rect(1000, 300, 1448, 540)
	player := camera.Subject{At: camera.Vec{X: 1040, Y: 508}, Facing: right}
	c.Jump(player)
	player.Room = room
	for range 120 {
		c.Follow(player)
	}
	for tick := range 370 { // he bounces across it
		player.At = camera.Vec{X: float64(1040 + tick), Y: float64(508 - tick%40*4)}
		if c.Follow(player); c.Corner(1) != image.Pt(984, 285) {
			t.Fatalf("tick %d: the view is at %v, not centred on the room", tick, c.Corner(1))
		}
	}
	player.Room = image.Rectangle{}
	for tick := range 120 {
		before := c.Corner(1)
		if c.Follow(player); c.Corner(1).X-before.X > 20 {
			t.Fatalf("tick %d: the view leapt from %v to %v", tick, before, c.Corner(1))
		}
	}
	if x := player.At.Pixel().X - c.Corner(1).X; x > 240 {
		t.Errorf("the view has not caught up: the player is in column %d", x)
	}
}
