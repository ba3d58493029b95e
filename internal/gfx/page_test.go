package gfx_test

import (
	"image"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/platform"
)

// counter counts the pictures that a back end holds.
type counter struct {
	platform.Graphics
	held int
}

func (c *counter) NewTexture(pixels *image.NRGBA) (platform.Texture, error) {
	c.held++
	return c.Graphics.NewTexture(pixels)
}

func (c *counter) FreeTexture(texture platform.Texture) {
	c.held--
	c.Graphics.FreeTexture(texture)
}

// drawsAs fails unless a sprite of another canvas looks like the screen's own of that name.
func drawsAs(t *testing.T, s *gfxtest.Screen, name string, c *gfx.Canvas, sprite *gfx.Sprite) {
	t.Helper()
	want := s.Shoot(func() { s.Draw(s.Sprite(name), image.Point{}, gfx.Style{}) })
	got := s.Shoot(func() {
		c.Draw(sprite, image.Point{}, gfx.Style{})
		c.Flush()
	})
	if wrong := got.Differences(want); !wrong.Empty() || got.Drawn().Empty() || c.Err() != nil {
		t.Errorf("%s covers %v and differs in %v: %v", name, got.Drawn(), wrong, c.Err())
	}
}

func TestSpritesThatWereFoundBeforeThereWasAWindowAreDrawnInIt(t *testing.T) {
	s, c := gfxtest.Open(t), gfxtest.Must(gfx.NewCanvas(nil))(t)
	key := gfxtest.Must(gfx.NewSprites(c, s.Atlas).Sprite("key"))(t)
	if err := c.Attach(s.Window); err != nil {
		t.Fatal(err)
	}
	drawsAs(t, s, "key", c, key)
}

func TestAPageThatIsNoLongerNeededIsFreedAndComesBackIfItIsDrawn(t *testing.T) {
	s := gfxtest.Open(t)
	textures := &counter{Graphics: s.Window}
	c := gfxtest.Must(gfx.NewCanvas(textures))(t)
	sprites := gfx.NewSprites(c, s.Atlas)
	logo, key := gfxtest.Must(sprites.Sprite("logo"))(t), gfxtest.Must(sprites.Sprite("key"))(t)

	sprites.ForgetNeeds()
	gfxtest.Must(sprites.Sprite("key"))(t)
	sprites.FreeUnneeded()
	if drawsAs(t, s, "key", c, key); textures.held != 1 {
		t.Errorf("%d pages are held, want the key's alone", textures.held)
	}
	if drawsAs(t, s, "logo", c, logo); textures.held != 2 {
		t.Errorf("%d pages are held, want the logo's as well", textures.held)
	}
}
