package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/klauspost/compress/zstd"

	"threeroads/internal/atomicfile"
	"threeroads/internal/command"
)

// Format is the version of the file layout.
const Format = 1

const (
	magic = "3RDSPLAY"
	// MaxSize bounds a replay, packed or unpacked. Twelve hours of two players
	// take 32 MiB, which leaves the rest for the map.
	MaxSize = 96 << 20
)

// Encode returns the replay as a file's bytes.
func (r *Replay) Encode() ([]byte, error) {
	header, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	body := slices.Concat(header, []byte{'\n'}, r.track)
	if len(body) > MaxSize {
		return nil, fmt.Errorf("the replay would be larger than %d MiB", MaxSize>>20)
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err != nil {
		return nil, err
	}
	return packer.EncodeAll(body, append([]byte(magic), Format)), nil
}

// bodyOf returns what follows a file's first bytes and its version.
func bodyOf(data []byte, first string) ([]byte, error) {
	rest, ok := bytes.CutPrefix(data, []byte(first))
	if !ok || len(rest) == 0 {
		return nil, errors.New("it is not a Three Roads replay")
	}
	if rest[0] != Format {
		return nil, fmt.Errorf("it is in replay format %d, and this game reads format %d", rest[0], Format)
	}
	return rest[1:], nil
}

// Decode reads a file's bytes.
func Decode(data []byte) (*Replay, error) {
	packed, err := bodyOf(data, magic)
	if err != nil {
		return nil, err
	}
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxSize))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	body, err := unpacker.DecodeAll(packed, nil)
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return nil, fmt.Errorf("it unpacks to more than %d MiB", MaxSize>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	return parse(body)
}

func parse(body []byte) (*Replay, error) {
	header, track, _ := bytes.Cut(body, []byte{'\n'})
	r := &Replay{track: track}
	if err := json.Unmarshal(header, r); err != nil {
		return nil, fmt.Errorf("it is cut off or damaged: %w", err)
	}
	switch ticks := r.Result.Ticks; {
	case r.Players < 1 || r.Players > command.MaxPlayers:
		return nil, fmt.Errorf("it has %d players", r.Players)
	case ticks < 0 || ticks > MaxTicks:
		return nil, fmt.Errorf("it lasts %d ticks, and the limit is %d", ticks, MaxTicks)
	case len(r.Hashes) != ticks/hashEvery:
		return nil, fmt.Errorf("it has %d hashes for %d ticks", len(r.Hashes), ticks)
	}
	return r, r.checkTrack()
}

// Save writes the replay, whole or not at all.
func (r *Replay) Save(path string) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return atomicfile.Write(path, data)
}

// Load reads a replay from disk, or makes one of a [Journal]'s file.
func Load(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it is only read
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: it is larger than %d MiB", path, MaxSize>>20)
	}
	decode := Decode
	if bytes.HasPrefix(data, []byte(journalMagic)) {
		decode = decodeJournal
	}
	r, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}
