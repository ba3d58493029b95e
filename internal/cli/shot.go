package cli

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"os"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/scenes"
	"threeroads/scenes/run"
)

type shot struct {
	Target string  `arg:"" name:"scene|file" help:"A world, a Tiled map, or a screen: title, options, profiles, name, opening, ending, credits, editor, browser, worlds, levels, hint, pause, inventory, results or play."`
	Output string  `short:"o" required:"" type:"path" placeholder:"PNG" help:"Where to write the picture."`
	Level  string  `placeholder:"ID" help:"Which of the world's levels; the first by default."`
	Seed   *uint64 `placeholder:"N" help:"The seed of the rules' random stream; 1 by default."`
	Replay string  `type:"path" placeholder:"FILE" help:"Show this run, on its own level and seed."`
	Tick   *int    `placeholder:"N" help:"The moment, at 60 ticks a second: the start by default, or a replay's end."`
}

// Run uses the default settings and no scores, so that nothing saved changes the picture.
func (c *shot) Run(ctx context.Context, g *globals) error {
	wanted, err := c.describe()
	if err != nil {
		return err
	}
	words, err := g.catalog()
	if err != nil {
		return err
	}
	saved := store.Memory(store.Options{FirstName: words.Text("profile.first")})
	defer saved.Close()
	window, app, err := openGame(platform.Config{Hidden: true, Scale: 1}, func() (*scenes.App, error) {
		return scenes.Load(scenes.Config{Words: words, Store: saved, Players: 1, Log: g.stderr})
	})
	if err != nil {
		return err
	}
	defer window.Close()
	picture, err := app.Shoot(ctx, wanted)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(c.Output, file.Bytes(), 0o644)
}

func (c *shot) namesScreen() bool { return slices.Contains(scenes.Screens(), scenes.Screen(c.Target)) }

func (c *shot) describe() (wanted scenes.Shot, err error) {
	wanted.Screen = scenes.ScreenPlay
	choice := levelChoice{c.Target, c.Level}
	if c.namesScreen() {
		wanted.Screen, choice.Target = scenes.Screen(c.Target), string(level.Worlds()[0])
	}
	if c.Replay == "" {
		wanted.Setup, err = c.setupOf(choice)
	} else if wanted.Replay, err = replay.Load(c.Replay); err == nil {
		wanted.Ticks = wanted.Replay.Result.Ticks
		wanted.Setup, err = c.setupOfReplay(wanted.Replay)
	}
	if err != nil || c.Tick == nil {
		return wanted, err
	}
	last := replay.MaxTicks
	if wanted.Replay != nil {
		last = wanted.Ticks
	}
	if wanted.Ticks = *c.Tick; wanted.Ticks < 0 || wanted.Ticks > last {
		return wanted, fmt.Errorf("--tick is from 0 to %d here, not %d", last, wanted.Ticks)
	}
	return wanted, nil
}

func (c *shot) setupOf(choice levelChoice) (sim.Setup, error) {
	lvl, err := choice.load()
	setup := sim.Setup{Level: lvl, Seed: run.DefaultSeed}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	return setup, err
}

// setupOfReplay refuses a replay that the other arguments contradict.
func (c *shot) setupOfReplay(recorded *replay.Replay) (sim.Setup, error) {
	setup, err := recorded.Setup()
	if err != nil {
		return setup, fmt.Errorf("%s: %w", c.Replay, err)
	}
	agrees := (c.Level == "" || c.Level == recorded.Level) && (c.Seed == nil || *c.Seed == recorded.Seed)
	if world, err := level.ParseWorld(c.Target); err == nil {
		agrees = agrees && world == recorded.World
	} else if !c.namesScreen() {
		lvl, err := levelChoice{Target: c.Target}.load()
		if err != nil {
			return setup, err
		}
		agrees = agrees && bytes.Equal(lvl.Source, setup.Level.Source)
	}
	if !agrees {
		return setup, fmt.Errorf("%s is not of that level and seed: it is of the %s level %s, seed %d", c.Replay, recorded.World, recorded.Level, recorded.Seed)
	}
	return setup, nil
}
