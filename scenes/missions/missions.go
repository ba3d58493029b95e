// Package missions shows and saves the tasks that a world sets its player.
package missions

import (
	"image"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/mission"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/scene"
	"threeroads/scenes/view/hud"
	"threeroads/systems/runner"
)

const (
	soundMission = "mission"
	// cheerTicks is how long a finished mission is cheered, and then the next is spelt out.
	cheerTicks = 2 * clock.TicksPerSecond
)

// The list of missions, in pixels.
const (
	missionsLeft, missionsTop = 8, 38
	briefingWidth             = 236
)

// Missions is those of one level, whose world may have none. They are spelt
// out until the runner sets off, and after that are only icons and bars.
type Missions struct {
	host    *scene.Host
	world   string
	tracker *mission.Tracker
	looks   map[string]missionLook // by name
	done    *gfx.Sprite

	underway bool
	cheering [mission.InHand]int // ticks left, of twice cheerTicks
}

type missionLook struct {
	icon    *gfx.Sprite
	message string
}

// Load reads how far the playing profile has got.
func Load(h *scene.Host, game *sim.Game) (m *Missions, err error) {
	list := game.Player(0).Stats.Course.Missions
	m = &Missions{host: h, world: string(game.Setup.Level.World), looks: map[string]missionLook{}}
	if m.tracker, err = mission.New(list, h.Store.Missions(m.world)); err != nil || len(list) == 0 {
		return m, err
	}
	for _, each := range list {
		icon, err := h.Stage.Sprites.Sprite("mission_" + each.Name)
		if err != nil {
			return nil, err
		}
		m.looks[each.Name] = missionLook{icon, "mission." + each.Name}
	}
	m.done, err = h.Stage.Sprites.Sprite("mission_done")
	return m, err
}

// Restart begins a new run.
func (m *Missions) Restart() {
	m.tracker.NewRun()
	m.underway, m.cheering = false, [mission.InHand]int{}
}

// Save stores the progress.
func (m *Missions) Save() {
	if len(m.looks) > 0 {
		m.host.Store.SetMissions(m.world, m.tracker.Log)
	}
}

// Tick comes after each step.
func (m *Missions) Tick(game *sim.Game) {
	m.underway = !runner.Waiting(game.World)
	for i, done := range m.tracker.Tick(game.World.ECS) {
		if m.cheering[i] = max(0, m.cheering[i]-1); done {
			m.cheering[i] = 2 * cheerTicks
			m.host.Sound(soundMission)
		}
	}
}

// Draw lists them under the HUD.
func (m *Missions) Draw() {
	kit, log := m.host.Kit, &m.tracker.Log
	missionHeight := kit.Body.LineHeight + 2
	row := gfx.Box(missionsLeft, missionsTop, kit.Widen(briefingWidth), missionHeight)
	if !m.underway && len(log.Tasks) > 0 {
		row = row.Add(image.Pt(6, 4))
		kit.Panel(gfx.Box(row.Min.X, row.Min.Y, row.Dx(), (1+len(log.Tasks))*missionHeight).Inset(-6))
		kit.Label(kit.Display, kit.Words.Text("mission.heading"), row, ui.Gold())
		count := kit.Display.DrawNumber(kit.Canvas, log.Done, 1, image.Pt(row.Max.X, row.Min.Y+3), ui.Gold().Aligned(text.Right))
		kit.Canvas.Draw(m.done, image.Pt(count.Min.X-m.done.Size.X-3, row.Min.Y), gfx.Style{})
		row = row.Add(image.Pt(0, missionHeight))
	}
	for i, task := range log.Tasks {
		m.drawTask(task, m.cheering[i], row.Add(image.Pt(0, i*missionHeight)))
	}
}

func (m *Missions) drawTask(task store.Task, cheering int, row image.Rectangle) {
	const iconWidth = 17
	kit, look := m.host.Kit, m.looks[task.Name]
	if cheering > cheerTicks {
		look = missionLook{m.done, "mission.done"}
	}
	kit.Canvas.Draw(look.icon, row.Min.Add(image.Pt(0, 1)), gfx.Style{})
	row.Min.X += iconWidth
	switch words := kit.Words.Text(look.message); {
	case !m.underway:
		at, style := image.Pt(row.Max.X, row.Min.Y+4), hud.Plain().Aligned(text.Right)
		at.X = kit.Display.DrawNumber(kit.Canvas, task.Goal, 1, at, style).Min.X - 2
		at.X = kit.Display.Draw(kit.Canvas, "/", at, style).Min.X - 2
		tally := kit.Display.DrawNumber(kit.Canvas, task.Progress, 1, at, style)
		row.Max.X = tally.Min.X - 4
		kit.Label(kit.Body, words, row, ui.Quiet())
	case cheering > 0:
		kit.Label(kit.Display, words, row, hud.Gold())
	default:
		m.host.Stage.HUD.Bar(gfx.Box(row.Min.X, row.Min.Y+6, 32, 3), task.Progress, task.Goal, hud.Gold().Lower)
	}
}
