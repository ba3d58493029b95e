package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"threeroads/internal/command"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/resources"
	"threeroads/scenes"
	"threeroads/scenes/road"
)

// sessionFlags is the flags of the commands that open the game's window.
type sessionFlags struct {
	Seed    *uint64 `placeholder:"N" help:"The seed of the rules' random stream. Without it, each run of the runner draws its own."`
	Players int     `default:"1" placeholder:"N" help:"1, or 2 on a keyboard and a pad or on two pads."`
	Record  string  `type:"path" placeholder:"FILE" help:"Record the run here, however it ends. Later runs are numbered beside it."`
}

type title struct{ sessionFlags }

func (c *title) Run(ctx context.Context, g *globals) error {
	if err := c.check(); err != nil {
		return err
	}
	return c.session(ctx, g, nil)
}

type play struct {
	levelChoice
	sessionFlags
	Daily bool `help:"Play the world's daily level with today's seed, which changes at midnight UTC."`
}

func (c *play) Run(ctx context.Context, g *globals) error {
	if err := c.check(); err != nil {
		return err
	}
	load, start := c.load, (*scenes.App).Play
	if c.Daily {
		load, start = c.loadDaily, (*scenes.App).PlayDaily
	}
	lvl, err := load()
	if err != nil {
		return err
	}
	// A map that cannot be played is refused before a window flashes open.
	if _, err := sim.New(sim.Setup{Level: lvl, Players: c.Players}); err != nil {
		return err
	}
	return c.session(ctx, g, func(app *scenes.App) error {
		err := start(app, lvl)
		if _, notWorld := level.ParseWorld(c.Target); err == nil && notWorld != nil {
			app.Follow(c.Target)
		}
		return err
	})
}

func (c *play) loadDaily() (*level.Level, error) {
	if c.Seed != nil || c.Level != "" {
		return nil, errors.New("--daily chooses the level and the seed, so it cannot go with --level or --seed")
	}
	world, err := level.ParseWorld(c.Target)
	if err != nil {
		return nil, fmt.Errorf("--daily: %w", err)
	}
	roads, err := road.Load()
	if err != nil {
		return nil, err
	}
	if lvl := roads.Of(world).DailyLevel(); lvl != nil {
		return lvl, nil
	}
	return nil, fmt.Errorf("the %s has no daily level", world)
}

// session opens the window on a first scene, or on the title if that is nil, and runs the game until it is closed.
func (f sessionFlags) session(ctx context.Context, g *globals, first func(*scenes.App) error) (err error) {
	if err := lang.Check(resources.Text, cmp.Or(g.Lang, lang.Default)); err != nil { // before a window flashes open
		return err
	}
	icon, err := png.Decode(strings.NewReader(resources.Icon))
	if err != nil {
		return err
	}
	config := scenes.Config{
		AtTitle: first == nil, DataDir: g.dataDir(), Players: f.Players, Seed: f.Seed,
		Luck: rng.Stream(rand.Uint64()), Record: f.Record, Journal: g.watchForCrashes(), Log: g.stderr,
	}
	defer func() { err = errors.Join(err, g.closePlayerStore(config.Store)) }()
	window, app, err := openGame(platform.Config{Icon: icon}, func() (_ *scenes.App, err error) {
		if config.Words, config.Store, err = g.openPlayerStore(); err != nil {
			return nil, err
		}
		return scenes.Load(config)
	})
	if err != nil {
		return err
	}
	defer window.Close()
	if first != nil {
		if err := first(app); err != nil {
			return err
		}
	}
	return g.runGame(ctx, app)
}

// check refuses now what would otherwise fail only once a run had been played.
func (f sessionFlags) check() error {
	if f.Players < 1 || f.Players > command.MaxPlayers {
		return fmt.Errorf("--players is from 1 to %d, not %d", command.MaxPlayers, f.Players)
	}
	if f.Record == "" {
		return nil
	}
	if info, err := os.Stat(f.Record); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("--record: %s is not a regular file", f.Record)
	}
	probe, err := os.CreateTemp(filepath.Dir(f.Record), ".probe")
	if err != nil {
		return fmt.Errorf("--record: cannot write %s: %w", f.Record, err)
	}
	_ = probe.Close() // nothing was written
	return os.Remove(probe.Name())
}
