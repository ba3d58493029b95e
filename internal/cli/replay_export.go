package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"threeroads/internal/atomicfile"
	"threeroads/internal/clip"
	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/sim"
	"threeroads/scenes/reel"
	"threeroads/scenes/view"
)

// usualClipTicks is the longest clip that is written without --to. A GIF takes up to a megabyte a second.
const usualClipTicks = 60 * sim.TicksPerSecond

type replayExport struct {
	File   string `arg:"" help:"The replay."`
	Output string `short:"o" required:"" type:"path" placeholder:"GIF" help:"Where to write the clip."`
	From   int    `placeholder:"N" help:"The first tick, at 60 a second; 0 by default."`
	To     *int   `placeholder:"N" help:"The last tick: by default the end, or a minute after the first if that is sooner."`
	Scale  int    `default:"1" enum:"1,2,3,4" placeholder:"N" help:"How many times larger than 480x270, up to 4."`
	FPS    int    `name:"fps" default:"20" enum:"10,15,20,30" placeholder:"N" help:"Frames a second: 10, 15, 20 or 30."`
}

func (c *replayExport) Run(ctx context.Context, g *globals) error {
	if err := c.checkOutput(); err != nil {
		return err
	}
	g.showProgress("verifying")
	recorded, err := verified(c.File)
	g.showProgress("")
	if err != nil {
		return err
	}
	end := reel.Length(recorded)
	to, err := c.lastTick(end)
	if err != nil {
		return err
	}
	words, err := g.catalog()
	if err != nil {
		return err
	}
	window, err := backend.Open(platform.Config{Hidden: true, Scale: 1})
	if err != nil {
		return err
	}
	defer window.Close()
	stage, err := view.LoadStage(window, words)
	if err != nil {
		return err
	}
	film, err := reel.Open(stage, recorded)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	err = atomicfile.Stream(c.Output, func(out io.Writer) error { return c.shoot(ctx, g, window, film, to, out) })
	if g.showProgress(""); err != nil {
		return fmt.Errorf("writing %s: %w", c.Output, err)
	}
	_, err = fmt.Fprintf(g.stdout, "%s: ticks %d to %d of %d\n", c.Output, c.From, to, end)
	return errors.Join(err, os.Chmod(c.Output, 0o644)) // a clip is for showing to others
}

// checkOutput refuses to replace what is not a clip's to replace.
func (c *replayExport) checkOutput() error {
	output, _ := os.Stat(c.Output) // if there is none, there is nothing to lose
	input, _ := os.Stat(c.File)
	switch {
	case output != nil && !output.Mode().IsRegular():
		return fmt.Errorf("-o: %s is not a regular file", c.Output)
	case os.SameFile(output, input):
		return fmt.Errorf("-o: %s is the replay itself", c.Output)
	}
	return nil
}

func (c *replayExport) lastTick(end int) (int, error) {
	switch {
	case c.From < 0 || c.From > end:
		return 0, fmt.Errorf("--from is from 0 to %d here, not %d", end, c.From)
	case c.To == nil:
		return min(end, c.From+usualClipTicks), nil
	case *c.To < c.From || *c.To > end:
		return 0, fmt.Errorf("--to is from %d to %d here, not %d", c.From, end, *c.To)
	}
	return *c.To, nil
}

func (c *replayExport) shoot(ctx context.Context, g *globals, window platform.Window, film *reel.Reel, to int, out io.Writer) error {
	gif, stride := clip.NewWriter(out, gfx.Screen().Size(), c.Scale), sim.TicksPerSecond/c.FPS
	hundredths := func(tick int) int { return tick * 100 / sim.TicksPerSecond }
	var (
		encoding sync.WaitGroup // of one picture, while the next is drawn
		failure  error
	)
	defer encoding.Wait()
	for tick := c.From; tick <= to; tick += stride {
		g.showProgress(fmt.Sprintf("tick %d of %d", tick, to))
		for arrived := false; !arrived; arrived = film.Seek(tick) {
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		film.Draw(1)
		film.View.Canvas.Flush()
		picture, err := window.ReadCanvas()
		if err != nil {
			return err
		}
		if encoding.Wait(); failure != nil {
			return failure
		}
		encoding.Go(func() { failure = gif.Add(picture, hundredths(tick+stride)-hundredths(tick)) })
	}
	encoding.Wait()
	return cmp.Or(failure, gif.Close())
}
