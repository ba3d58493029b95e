package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"

	"threeroads/internal/command"
	"threeroads/internal/sim"
)

// decodeJournal records a journal's run anew. It leaves to Verify the ticks that a
// replay has no place for: those after the outcome, and one that never ended.
func decodeJournal(data []byte) (*Replay, error) {
	body, err := bodyOf(data, journalMagic)
	if err != nil {
		return nil, err
	}
	header, entries, _ := bytes.Cut(body, []byte{'\n'})
	var begun Replay
	if err := json.Unmarshal(header, &begun); err != nil {
		return nil, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	run, err := readEntries(entries)
	if err != nil {
		return nil, err
	}
	playback, err := begun.Play()
	if err != nil {
		return nil, err
	}
	recorder := NewRecorder(playback.Game)
	recorder.Rewound = run.rewound
	for _, commands := range run.played {
		recorder.Step(commands)
	}
	r := recorder.Replay()
	r.after = run.after
	return r, nil
}

// journalled is what is left of a journal's ticks once rewinds have taken theirs back.
type journalled struct {
	played, after []command.Set
	rewound       bool
}

// readEntries ignores part of an entry at the end, where a crash may have cut it.
func readEntries(data []byte) (run journalled, err error) {
	var last entry
	for size := binary.Size(last); len(data) >= size; data = data[size:] {
		if _, err := binary.Decode(data, binary.LittleEndian, &last); err != nil {
			return run, err
		}
		if last.Kind == tickEnded {
			continue
		}
		if last.Kind > lingerBegun || int64(last.Ticks) > int64(len(run.played)) {
			return run, fmt.Errorf("it is damaged after tick %d", len(run.played))
		}
		run.rewound = run.rewound || int(last.Ticks) < len(run.played)
		if run.played = run.played[:last.Ticks]; last.Kind == lingerBegun {
			run.after = append(run.after, last.Commands)
		} else {
			run.played, run.after = append(run.played, last.Commands), nil
		}
		if len(run.played)+len(run.after) > MaxTicks {
			return run, fmt.Errorf("it lasts more than %d hours", MaxTicks/sim.TicksPerSecond/60/60)
		}
	}
	if last.Kind == tickBegun {
		run.played, run.after = run.played[:last.Ticks], run.played[last.Ticks:]
	}
	return run, nil
}
