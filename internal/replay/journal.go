package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"

	"threeroads/internal/command"
	"threeroads/internal/sim"
)

const journalMagic = "3RDSJRNL"

// entry is one line of a journal. A tick has two: one as it begins, and one as it ends.
type entry struct {
	Kind     entryKind
	Ticks    uint32 // that the run had behind it, which is fewer than before after a rewind
	Commands command.Set
}

type entryKind uint8

const (
	tickEnded entryKind = iota
	tickBegun
	lingerBegun // a tick after the run's outcome, which its tally does not count
)

// Journal keeps the commands of the latest run in a file as they are played, so that the file outlives any crash.
// [Load] reads it as a replay. A goroutine does the writing, so no tick waits for the disk. A nil Journal only steps.
type Journal struct {
	game  *sim.Game // the one that is followed
	woken chan struct{}
	ended chan error

	mu      sync.Mutex
	begun   *sim.Setup // of a run that is to replace the one in the file
	entries []entry
}

// entriesAhead is how far a disk may fall behind before noting a tick allocates: half a minute.
const entriesAhead = 2 * 30 * sim.TicksPerSecond

// NewJournal makes no file until a tick is played. Close it afterwards.
func NewJournal(path string) *Journal {
	j := &Journal{woken: make(chan struct{}, 1), ended: make(chan error), entries: make([]entry, 0, entriesAhead)}
	go j.keep(path)
	return j
}

// Step has step play one tick of game, and notes the commands first. It follows a game from its first tick.
func (j *Journal) Step(game *sim.Game, commands command.Set, step func(command.Set)) {
	if j == nil {
		step(commands)
		return
	}
	begun := entry{tickBegun, uint32(game.Result().Ticks), commands}
	if game.Over() && !resumes(game, commands) {
		begun.Kind = lingerBegun
	} else if begun.Ticks == 0 {
		j.follow(game)
	}
	j.note(game, begun)
	step(commands)
	j.note(game, entry{Kind: tickEnded})
}

func (j *Journal) follow(game *sim.Game) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.game, j.begun, j.entries = game, new(game.Setup), j.entries[:0]
}

func (j *Journal) note(game *sim.Game, e entry) {
	if game != j.game {
		return
	}
	j.mu.Lock()
	j.entries = append(j.entries, e)
	j.mu.Unlock()
	select {
	case j.woken <- struct{}{}:
	default:
	}
}

// Close waits until all that was noted is in the file. Its error means that some of the latest run is not.
func (j *Journal) Close() error {
	close(j.woken)
	return <-j.ended
}

// keep is the goroutine that writes.
func (j *Journal) keep(path string) {
	var (
		file *os.File
		err  error
	)
	batch, data := make([]entry, 0, entriesAhead), make([]byte, 0, entriesAhead*binary.Size(entry{}))
	for range j.woken {
		j.mu.Lock()
		begun := j.begun
		j.begun, j.entries, batch = nil, batch[:0], j.entries
		j.mu.Unlock()
		if begun != nil {
			_ = file.Close() // that run is no longer wanted, and before the first there is no file
			file, err = startJournal(path, *begun)
		}
		data = data[:0]
		for i := 0; i < len(batch) && err == nil; i++ {
			data, err = binary.Append(data, binary.LittleEndian, &batch[i])
		}
		if err == nil {
			_, err = file.Write(data)
		}
	}
	if file != nil {
		err = errors.Join(err, file.Close())
	}
	j.ended <- err
}

func startJournal(path string, setup sim.Setup) (*os.File, error) {
	header, err := json.Marshal(Begin(setup))
	if err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err == nil {
		_, err = file.Write(slices.Concat([]byte(journalMagic), []byte{Format}, header, []byte{'\n'}))
	}
	return file, err
}
