// Package cli is the command line: one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/alecthomas/kong"

	"threeroads/internal/crash"
	"threeroads/internal/platform/backend"
	"threeroads/internal/version"
)

type commandLine struct {
	globals
	Version kong.VersionFlag `help:"Name the release, the commit and the back end."`

	Title title `cmd:"" default:"withargs" help:"Open the title screen."`
	Play  play  `cmd:"" help:"Start playing a level at once."`
	Edit  edit  `cmd:"" help:"Open the level editor."`
	Shot  shot  `cmd:"" help:"Draw one frame of the game to a PNG."`

	Replay struct {
		Verify replayVerify `cmd:"" help:"Play replays again, and check that each ends as it says."`
		Watch  replayWatch  `cmd:"" help:"Play a replay back, with pause, speed and seeking."`
		Export replayExport `cmd:"" help:"Write a replay, or part of one, as a GIF."`
	} `cmd:"" help:"Work with recorded runs."`
	Level struct {
		List     levelList     `cmd:"" help:"List the shipped levels."`
		Solve    levelSolve    `cmd:"" help:"Win a level, or survive an endless one, and record how."`
		Generate levelGenerate `cmd:"" help:"Write a floor of the endless tower as a Tiled map."`
		Check    levelCheck    `cmd:"" help:"List every problem of a map, with its place."`
		Render   levelRender   `cmd:"" help:"Draw a whole map to a PNG."`
		Convert  levelConvert  `cmd:"" help:"Convert a map between .tmx and .tmj, losing nothing."`
		Import   levelImport   `cmd:"" help:"Make a town map of rows of tile numbers."`
		Project  levelProject  `cmd:"" help:"Write a Tiled project with the game's tilesets and classes."`
		Proofs   levelProofs   `cmd:"" help:"Solve every shipped level into a folder."`
	} `cmd:"" help:"Work with levels."`
	Scores struct {
		List   scoresList   `cmd:"" help:"List every stored run, board by board."`
		Add    scoresAdd    `cmd:"" help:"Verify replays, and put them on their boards."`
		Verify scoresVerify `cmd:"" help:"Play every stored run again, and take any that fails off its board."`
		Export scoresExport `cmd:"" help:"Write every stored run as CSV or JSON."`
		Replay scoresReplay `cmd:"" help:"Write a stored run's replay to a file."`
	} `cmd:"" help:"Work with the leaderboards."`
	Entities struct {
		List  entitiesList  `cmd:"" help:"List each entity's stats, with a star on those that are changed."`
		Set   entitiesSet   `cmd:"" help:"Change one of an entity's stats. Runs on changed stats are ranked apart."`
		Reset entitiesReset `cmd:"" help:"Go back to the shipped stats."`
	} `cmd:"" help:"Work with the entity stats in the database."`
	Saves struct {
		Restore savesRestore `cmd:"" help:"Merge in the backup that is on offer after damage."`
	} `cmd:"" help:"Work with the saved games."`
}

// Main runs a command and returns its exit status: 0 for success, 1 with the cause on
// stderr, or 2 after a crash. SIGINT, SIGTERM and SIGHUP cancel the command's context.
func Main(args []string, stdout, stderr io.Writer) int {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	err := execute(ctx, args, stdout, stderr)
	if err == nil {
		return 0
	}
	(&globals{stderr: stderr}).warn(err.Error())
	if errors.Is(err, crash.ErrCrashed) {
		return 2
	}
	return 1
}

func execute(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	line := commandLine{globals: globals{stdout: stdout, stderr: stderr}}
	helped := false
	parser, err := kong.New(&line,
		kong.Name("threeroads"),
		kong.Description("A dungeon, a platformer and a runner. With no command, opens the title screen."),
		kong.Vars{"version": version.Describe(backend.Name)},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		onlyCommandOf(args),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if err != nil {
		return err
	}
	chosen, err := parser.Parse(args)
	if helped {
		return nil
	}
	if err != nil {
		// The parser takes a negative number for a flag.
		if number := regexp.MustCompile(`unknown flag (-[\d.]+)`).FindStringSubmatch(err.Error()); number != nil {
			return fmt.Errorf("%s is out of range: it cannot be negative", number[1])
		}
		return fmt.Errorf("%w (see threeroads --help)", err)
	}
	if err := line.parseServer(); err != nil {
		return err
	}
	return line.reportingCrashes(func() error { return chosen.Run(&line.globals) })
}
