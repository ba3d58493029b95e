package tiled

import (
	"bufio"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"
)

const gidBytes = 4

// readTiles reads a <data> element that must hold exactly count tiles.
func readTiles(e element, count int) []GID {
	if e.tiles += count; e.tiles > MaxTiles {
		e.failf("the layers are over the limit of %d tiles in all", MaxTiles)
	}
	if e.err != nil {
		return nil
	}
	tiles := make([]GID, 0, count)
	add := func(tile GID) {
		if len(tiles) == count {
			e.failf("the layer has more than the map's %d tiles", count)
			return
		}
		tiles = append(tiles, tile)
	}
	switch encoding := e.attribute("encoding"); encoding {
	case "":
		e.walk(nil, func(tile element) {
			add(tile.gid("gid"))
			tile.skip()
		})
	case "csv":
		readCSV(e, add)
	case "base64":
		if err := readBase64(e, add); err != nil {
			e.failf("the layer's data cannot be unpacked: %w", err)
		}
	default:
		e.failf("encoding %q is not supported", encoding)
	}
	if len(tiles) < count {
		e.failf("the layer has %d tiles, but the map has %d", len(tiles), count)
	}
	return tiles
}

func readCSV(e element, add func(GID)) {
	for row := range strings.Lines(e.text()) {
		row = strings.TrimSuffix(strings.TrimSpace(row), ",")
		for field := range strings.SplitSeq(row, ",") {
			if row == "" || e.err != nil {
				break
			}
			add(GID(e.unsigned("tile", strings.TrimSpace(field), 32)))
		}
		e.line++ // e is a copy: this only places the errors of the next row
	}
}

// readBase64 unpacks as it goes, so data that swells past the layer's size stops there.
func readBase64(e element, add func(GID)) error {
	packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(e.text()), "")))
	unpacked, err := unpack(e.attribute("compression"), packed)
	if err != nil {
		return err
	}
	buffered := bufio.NewReader(unpacked)
	var word [gidBytes]byte
	for e.err == nil {
		if _, err = io.ReadFull(buffered, word[:]); err != nil {
			break
		}
		add(GID(binary.LittleEndian.Uint32(word[:])))
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, unpacked.Close())
}

func unpack(compression string, packed io.Reader) (io.ReadCloser, error) {
	switch compression {
	case "":
		return io.NopCloser(packed), nil
	case "gzip":
		return gzip.NewReader(packed)
	case "zlib":
		return zlib.NewReader(packed)
	case "zstd":
		decoder, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxArea*gidBytes))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return nil, fmt.Errorf("compression %q is not supported", compression)
}
