package scenes

import (
	"threeroads/internal/command"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/story"
	"threeroads/scenes/tale"
	"threeroads/scenes/title"
	"threeroads/systems/horde"
	"threeroads/systems/town"
	"threeroads/systems/town/towntest"
)

// haunt names what is showing: a kind of scene or, in play, a world or one of its own menus.
func (s *session) haunt() string {
	if !s.Playing() {
		return kindOf(s.Showing())
	}
	switch w := s.playing().Run.Game.World; {
	case w.Level.World == level.Horde && horde.Choosing(w):
		return "level-up"
	case w.Level.World != level.Town || !town.Talking(w):
		return string(w.Level.World)
	case town.Scene(w).Shop:
		return "shop"
	}
	return "conversation"
}

// haunts is the way to each from the title. Where there are several, pick chooses one of so many.
func (s *session) haunts(pick func(int) int) map[string]func() {
	by := func(rows ...string) func() { return func() { s.Choose(rows...) } }
	one := func(rows ...string) string { return rows[pick(len(rows))] }
	keyboard := by("menu.options", "options.controls", "options.keyboard")
	ways := map[string]func(){
		"Title":        func() {},
		"Picker":       by("menu.play"),
		"Boards":       by("records.name", "boards.name"),
		"Achievements": by("records.name", "achievements.name"),
		"Statistics":   by("records.name", "statistics.name"),
		"naming":       by("profile.heading", "profile.new"),
		"padMenu":      by("menu.options", "options.controls", "options.pads"),
		"asking":       by("menu.options", "options.controls", "options.reset_all"),
		"rebinding":    keyboard,
		"listening":    func() { keyboard(); s.Pick(pick(8)) },
		"prizeList":    func() { must(s.T, s.showWorlds(s.roads.Of(level.Platformer))); s.Tap(platform.KeyEnter) },
		"Overlay": func() {
			s.Choose("menu.options", one("options.controls", "options.display", "options.sound", "options.accessibility", "options.assists", "options.speedrun"))
		},
		"Browser":   s.showBrowser,
		"Editor":    func() { s.editBrowsed("", s.anyLevel(level.Worlds()[pick(len(level.Worlds()))], pick)) },
		"Viewer":    func() { s.watchProof(s.anyLevel(level.Platformer, pick)) },
		"demo":      func() { s.tickUntil("demo", title.IdleTicks) },
		"resuming":  func() { s.leaveLongSave(); s.Choose("save.continue") },
		"Pages":     s.beginStory,
		"Credits":   func() { tale.Begin(s.Host); s.showEnding(); s.Tap(platform.KeyEscape) },
		"pause":     func() { s.start(level.Runner).Tap(platform.KeyEscape) },
		"Results":   func() { s.start(level.Runner).command(command.Jump); s.tickUntil("Results", longWait) },
		"inventory": func() { s.start(level.Dungeon).showInventory() },
		"Journal":   func() { s.storyWith(0); s.showInventory() },
		"town":      func() { s.storyWith(pick(200)) },
		"shop":      func() { s.enterShop(pick(500)).Greet("shopkeeper"); s.proceedUntil("shop") },
		"level-up":  func() { s.start(level.Horde).proveUntil("level-up") },
	}
	ways["conversation"] = func() { ways["shop"](); s.command(command.Special) }
	for _, world := range level.Worlds() {
		ways[string(world)] = func() { must(s.T, s.Play(s.anyLevel(world, pick))) }
	}
	return ways
}

func (s *session) anyLevel(world level.World, pick func(int) int) *level.Level {
	levels := s.roads.Of(world).Levels
	return levels[pick(len(levels))]
}

func (s *session) watchProof(lvl *level.Level) {
	proof, err := replay.Proof(lvl)
	must(s.T, err)
	must(s.T, s.watch(proof, s.goToTitle))
}

// leaveLongSave leaves one that takes some frames to continue, and returns to the title.
func (s *session) leaveLongSave() {
	s.start(level.Platformer).command(command.Jump)
	const frames = 6 // choosing Continue takes three
	for range frames * sim.FrameEffort / s.playing().Run.Game.Effort() {
		s.tick()
	}
	s.CloseLevel()
	s.Store.Flush()
	must(s.T, s.Title())
}

func (s *session) showInventory() { s.Showing().Update(input.Frame{Pressed: input.Inventory}) }

func (s *session) enterShop(purse int) towntest.Visitor {
	progress := story.New()
	progress.Purse, progress.Map = purse, "shop"
	tale.Begin(s.Host)
	tale.Keep(s.Host, progress)
	s.resumeStory()
	return s.visitor()
}

func (s *session) tickUntil(haunt string, most int) {
	for ; most > 0 && s.haunt() != haunt; most-- {
		s.tick()
	}
}

// proceedUntil goes through a conversation.
func (s *session) proceedUntil(haunt string) {
	for presses := 0; presses < 20 && s.haunt() != haunt; presses++ {
		s.visitor().Press(command.Interact)
	}
}

// proveUntil plays the open level's proof.
func (s *session) proveUntil(haunt string) {
	proof, err := replay.Proof(s.playing().Level())
	must(s.T, err)
	for frames := proof.Frames(); s.haunt() != haunt && frames.Next(); {
		s.command(frames.Commands[0])
	}
}
