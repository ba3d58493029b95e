package scene

import (
	"io"

	"threeroads/internal/audio"
	"threeroads/internal/clock"
	"threeroads/internal/input"
	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/notice"
	"threeroads/scenes/view"
)

// Host is what the game lends each of its scenes.
type Host struct {
	Window  platform.Window
	Devices *input.Devices
	Mixer   *audio.Mixer
	Stage   *view.Stage
	Kit     *ui.Kit
	Tools   *ui.Kit // for the editor and the overlays, whose text keeps its size
	Words   *lang.Catalog
	Store   *store.Store
	Notices *notice.Queue
	Journal *replay.Journal // may be nil
	Clock   clock.Clock

	director
}

// NewHost loads what every scene needs, and applies the player's settings. Scenes can then be made, but not run
// before Attach. The details of faults go to log.
func NewHost(words *lang.Catalog, saved *store.Store, log io.Writer) (*Host, error) {
	h := &Host{Words: words, Store: saved, Notices: notice.NewQueue(log)}
	bindings, err := input.LoadDefaults(resources.Input)
	if err != nil {
		return nil, err
	}
	h.Devices = input.NewDevices(bindings, inputTuning(saved.Settings()))
	bank, err := audio.LoadBank(resources.Sounds)
	if err != nil {
		return nil, err
	}
	h.Mixer = audio.NewMixer(bank)
	if err := h.loadGraphics(); err != nil {
		return nil, err
	}
	h.applySettings()
	return h, nil
}

// Attach gives the host its window.
func (h *Host) Attach(window platform.Window) error {
	h.Window = window
	window.SetTitle(h.Words.Text("menu.loading"))
	h.applyToWindow(store.DefaultSettings())
	if h.Store.Settings().Fullscreen {
		window.SetFullscreen(true)
	}
	return h.Stage.Canvas.Attach(window)
}

func (h *Host) loadGraphics() (err error) {
	if h.Stage, err = view.LoadStage(nil, h.Words); err != nil {
		return err
	}
	if h.transition.leaving, err = h.Stage.Canvas.NewTarget(); err != nil {
		return err
	}
	h.Kit, err = ui.NewKit(ui.Parts{
		Canvas: h.Stage.Canvas, Sprites: h.Stage.Sprites, Display: h.Stage.HUD.Display, Body: h.Stage.HUD.Body,
		Words: h.Words, Devices: h.Devices, Play: h.Sound,
		KeyLabel: func(key platform.Key) string { return h.Window.KeyLabel(key) },
	})
	h.Tools = h.Kit.Usual()
	return err
}

// Sound plays one of the interface's sounds.
func (h *Host) Sound(name string) { h.Mixer.Play(name, 1, 0) }

// Hear plays the sound of something that has happened in a world.
func (h *Host) Hear(cue view.Cue) { h.Mixer.Play(cue.Sound, cue.Volume, cue.Pan) }
