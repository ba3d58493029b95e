package picker

import (
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/scene/scenetest"
	"threeroads/systems/horde"
)

func TestTheLevelListHasEachLevelsRelicsAndMedalTimes(t *testing.T) {
	s := scenetest.New(t)
	lvl := scenetest.Abbey(t, []string{"....", "....", "####"}, leveltest.At("start", 0, 1))
	lvl.Properties = level.Properties{"gold": "0.1", "silver": "20", "bronze": "30"}
	run.KeepRelics(s.Store, lvl, 0b100)
	ruin := &road.Road{Spec: road.Spec{Prizes: true}, World: lvl.World, Levels: []*level.Level{lvl}}
	p, err := New(Host{Host: s.Host, Roads: []*road.Road{ruin}, Planner: &run.Planner{Store: s.Store, Players: 1}})
	scenetest.Must(t, err)
	p.Show(ruin)
	p.ShowLevels()
	if listed := s.Showing().(*prizeList).stakes[0]; listed.best.Relics != 0b100 || listed.times[1] != "0:20.00" {
		t.Errorf("the list has %+v", listed)
	}
}

func TestACardStartsAgainWhenItsWorldStopsToAsk(t *testing.T) {
	lvl, err := level.Shipped(level.Horde, "")
	scenetest.Must(t, err)
	c, err := loadCard(scenetest.New(t).Stage, &road.Road{World: lvl.World, Levels: []*level.Level{lvl}})
	scenetest.Must(t, err)
	game := c.show.view.Game
	c.show.tick()
	horde.Offer(game.World).Count = 1
	if c.show.tick(); game.Result().Ticks != 1 {
		t.Errorf("it is at tick %d", game.Result().Ticks)
	}
}

func TestAfterARestOnlyTheSelectedCardRunsItsWorldAgain(t *testing.T) {
	s, lvl := scenetest.New(t), scenetest.Abbey(t, []string{"....", "....", "####"}, leveltest.At("start", 0, 1))
	roads := []*road.Road{{World: lvl.World, Levels: []*level.Level{lvl}}, {World: lvl.World, Levels: []*level.Level{lvl}}}
	p, err := New(Host{Host: s.Host, Roads: roads, Planner: &run.Planner{Store: s.Store, Players: 1}})
	scenetest.Must(t, err)
	p.Rest()
	p.Show(roads[1])
	p.Draw(0)
	if p.Tick(); p.cards[0].show != nil || p.cards[1].show.view.Game.Result().Ticks != 1 {
		t.Errorf("the cards show %v and %v", p.cards[0].show, p.cards[1].show)
	}
}
