package runner

import (
	"cmp"
	"image"
	"testing"

	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/look"
	"threeroads/internal/stats"
	"threeroads/resources"
)

func TestHitboxesAreSeveralAndLieInsideEveryFrameOfTheDrawing(t *testing.T) {
	index, table := gfxtest.Must(atlas.Load(resources.Atlas))(t), gfxtest.Must(stats.Shipped("runner"))(t)
	actors, pages := gfxtest.Must(look.Library{Files: resources.Looks}.Actors("runner"))(t), map[int]*image.NRGBA{}
	check := func(animation string, actor *look.Actor, boxes []stats.Box) {
		if len(boxes) < 2 || actor.Fixed || !actor.Bright {
			t.Errorf("%s needs several boxes, to be mirrored with them, and to stay bright by night", animation)
		}
		for _, frame := range gfxtest.Must(index.Frames(animation))(t) {
			if pages[frame.Page] == nil {
				pages[frame.Page] = gfxtest.Must(index.Image(frame.Page))(t)
			}
			drawn := gfx.Standing(image.Pt(actor.Offset[0], actor.Offset[1]), image.Pt(frame.W, frame.H))
			for _, box := range boxes {
				b := box.Fixed()
				area := image.Rect(b.Min.X.Round(), b.Min.Y.Round(), b.Max.X.Round(), b.Max.Y.Round())
				if !area.In(drawn) || !pages[frame.Page].SubImage(area.Sub(drawn.Min).Add(image.Pt(frame.X, frame.Y))).(*image.NRGBA).Opaque() {
					t.Errorf("%v sticks out of %s", area, animation)
				}
			}
		}
	}
	dino := table.Find("dino")
	check("dino_run", actors["dino"], dino.Hitboxes)
	check("dino_jump", actors["dino"], dino.Hitboxes)
	check("dino_duck", actors["dino"], dino.LowHitboxes)
	for _, row := range table.Rows() {
		if actor := actors[row.Name]; row.Behaviour == "hurdle" {
			check(cmp.Or(actor.Animation, row.Name), actor, row.Hitboxes)
		}
	}
}
