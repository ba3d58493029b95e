package light_test

import (
	"image"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/light"
)

var (
	sky   = gfx.RGB(0x3a86cc)
	stone = gfx.RGB(0x645046)
)

func open(t *testing.T) (*gfxtest.Screen, *light.Layer) {
	s := gfxtest.Open(t)
	return s, gfxtest.Must(light.NewLayer(s.Canvas, gfxtest.Must(light.LoadGlows(s.Sprites))(t)))(t)
}

// shoot lights stone that lies below y=100, under a sky.
func shoot(s *gfxtest.Screen, layer *light.Layer) gfxtest.Picture {
	return s.Shoot(func() {
		s.Clear(sky)
		layer.Draw(func() { s.Fill(image.Rect(0, 100, gfx.Width, gfx.Height), stone) }, func() {})
	})
}

func TestLightOf128IsNeutralMoreIsBrighterAndTheSkyIsUnlit(t *testing.T) {
	s, layer := open(t)
	for ambient, want := range map[gfx.Color]gfx.Color{
		light.Neutral():   stone,
		gfx.RGB(0x404040): gfx.RGB(0x322823),
		gfx.RGB(0xffc000): gfx.RGB(0xc87800),
	} {
		layer.Reset(ambient)
		picture := shoot(s, layer)
		if got := picture.Pixel(9, 100); !gfxtest.Near(got, want) {
			t.Errorf("stone under %v is %v, want %v", ambient, got, want)
		}
		if got := picture.Pixel(9, 99); got != sky {
			t.Errorf("the sky under %v is %v", ambient, got)
		}
	}
}

func TestAPoolAddsToTheAmbientLightOnTheLandAlone(t *testing.T) {
	s, layer := open(t)
	layer.Reset(gfx.RGB(0x404040))
	dark := shoot(s, layer)
	pool := (&light.Lamp{Color: gfx.RGB(0x804000), Radius: 64, Squash: 0.5}).Shine(image.Pt(200, 110), 0, 0)
	layer.Add(pool)
	lit := shoot(s, layer)
	if got, want := lit.Pixel(200, 110), gfx.RGB(0x965023); !gfxtest.Near(got, want) {
		t.Errorf("the centre is %v, want %v", got, want)
	}
	if changed := lit.Differences(dark); changed.Min.Y != 100 || !changed.In(pool.Box()) || changed.Dx() < 100 {
		t.Errorf("the pool of %v changed %v", pool.Box(), changed)
	}
}

func TestAnActorIsTintedByNearbyLightAndNeverLostInTheDark(t *testing.T) {
	_, layer := open(t)
	layer.Reset(gfx.RGB(0x000020))
	layer.Add((&light.Lamp{Color: gfx.RGB(0x600000), Radius: 50}).Shine(image.Point{}, 0, 0))
	for x, want := range map[int]gfx.Color{0: {R: 225, G: 165, B: 185}, 25: {R: 188, G: 165, B: 185}, 60: {R: 165, G: 165, B: 185}} {
		if got := layer.Tint(image.Pt(x, 0), 165); !gfxtest.Near(got, want) {
			t.Errorf("%d pixels away the tint is %v, want %v", x, got, want)
		}
	}
	layer.Reset(light.Neutral())
	if got := layer.Tint(image.Point{}, 100); got != gfx.White() {
		t.Errorf("neutral light tints %v", got)
	}
}

func TestOnlyLightPastNeutralIsInExcess(t *testing.T) {
	_, layer := open(t)
	layer.Reset(gfx.RGB(0x808040))
	layer.Add((&light.Lamp{Color: gfx.RGB(0x400020), Radius: 50}).Shine(image.Point{}, 0, 0))
	for x, want := range map[int]gfx.Color{0: {R: 127}, 60: {}} {
		if got := layer.Excess(image.Pt(x, 0)); !gfxtest.Near(got, want) {
			t.Errorf("%d pixels away the excess is %v, want %v", x, got, want)
		}
	}
}

func TestAFlickerWaversWithinItsShare(t *testing.T) {
	lamp, least, most := light.Lamp{Color: gfx.White(), Radius: 9, Flicker: 0.2}, uint8(255), uint8(0)
	for tick := range 600 {
		strength := lamp.Shine(image.Point{}, float64(tick), 3).Color.A
		least, most = min(least, strength), max(most, strength)
	}
	if least < 204 || most-least < 40 {
		t.Errorf("strength runs from %d to %d", least, most)
	}
}

func TestTranslucentLandMixesEvenlyWithTheSky(t *testing.T) {
	s, layer := open(t)
	layer.Reset(light.Neutral())
	got := s.Shoot(func() {
		s.Clear(sky)
		layer.Draw(func() { s.Fill(gfx.Screen(), stone.Alpha(0.5)) }, func() {})
	}).Pixel(9, 9)
	if want := sky.Mix(stone, 0.5); !gfxtest.Near(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
