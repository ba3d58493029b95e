package scene

// caption is the messages in the window's title: the world being played, and the scene.
type caption struct{ language, world, scene string }

// Retitle names the scene in the title bar, for task switchers and screen readers.
func (h *Host) Retitle() {
	words := h.Words
	now := caption{language: words.Code(), scene: h.showing.Name()}
	if h.level != nil {
		now.world = h.level.WorldName()
	}
	if now == h.caption {
		return
	}
	h.caption = now
	title := words.Text("menu.game")
	for _, id := range []string{now.world, now.scene} {
		if id != "" {
			title += " - " + words.Text(id)
		}
	}
	h.Window.SetTitle(title)
}
