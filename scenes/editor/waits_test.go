package editor

import (
	"image"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/platform"
)

// BenchmarkWaitsInTheEditor works on a map of the largest size, and times each deed to the end of its frame.
func BenchmarkWaitsInTheEditor(b *testing.B) {
	const side = 2048
	watch, d := baseline.NewStopwatch(b), newDesk(b, blindStage)
	wait := func(name string, deed func()) { watch.Time(name, func() { deed(); d.refresh(); d.frame() }) }
	wait("new", func() { d.start(d.worlds[0], d.worlds[0].Styles[0], image.Pt(side, side)) })
	wait("flood", func() { d.doc.Flood(d.layer, image.Pt(side/2, side/2), d.doc.Terrain(d.style().Wall)); d.doc.Commit() })
	wait("undo", func() { d.ctrl(platform.KeyZ) })
	wait("redo", func() { d.ctrl(platform.KeyY) })
	wait("fill", func() { d.doc.Fill(d.layer, d.doc.Bounds(), 0); d.doc.Commit() })
	d.ctrl(platform.KeyZ, platform.KeyZ)
	wait("resize", func() { must(b, d.doc.Resize(image.Pt(side-1, side-1), image.Pt(-1, 0))); d.doc.Commit() })
	watch.Frames("idling", func(frame int) bool { d.frame(); return frame == 600 }) // it checks the map, and keeps a recovery copy
	wait("problems", func() { d.showProblems(); d.closeDialog() })
	wait("save", func() { d.ctrl(platform.KeyS) })
	wait("open", func() { must(b, d.Open(d.path)) })
	wait("playtest", func() { d.hit("editor.play") })
}
