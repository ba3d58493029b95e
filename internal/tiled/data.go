package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"threeroads/internal/tiled/tree"
)

const gidBytes = 4

// unpack reads a chunk's text, which must hold exactly its tiles.
func (c *chunk) unpack() {
	if c.err != nil {
		return
	}
	count := c.box.Dx() * c.box.Dy()
	c.tiles = make([]GID, 0, count)
	switch encoding := c.layer.data.Get("encoding"); encoding {
	case "", "csv":
		c.readNumbers()
	case "base64":
		if err := c.readBase64(); err != nil {
			c.failf("the layer's data cannot be unpacked: %w", err)
		}
	default:
		c.failf("encoding %.40q is not supported", encoding)
	}
	if len(c.tiles) < count {
		c.failf("the layer's data has %d tiles, not %dx%d", len(c.tiles), c.box.Dx(), c.box.Dy())
	}
}

func (c *chunk) add(tile GID) {
	if len(c.tiles) == cap(c.tiles) {
		c.failf("the layer's data has more than its %d tiles", cap(c.tiles))
		return
	}
	c.tiles = append(c.tiles, tile)
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

func (c *chunk) readNumbers() {
	text, afterNumber := c.Text, false
	for at := 0; at < len(text) && c.err == nil; {
		if isSpace(text[at]) || text[at] == ',' && afterNumber {
			afterNumber = afterNumber && text[at] != ','
			at++
			continue
		}
		start, value := at, uint64(0)
		for ; at < len(text) && text[at]-'0' <= 9 && value <= math.MaxUint32; at++ {
			value = value*10 + uint64(text[at]-'0')
		}
		if at == start || value > math.MaxUint32 || at < len(text) && text[at] != ',' && !isSpace(text[at]) {
			field, _, _ := bytes.Cut(text[start:min(len(text), start+40)], []byte(","))
			c.failAt(c.Line+bytes.Count(text[:start], []byte("\n")), "the tile at column %d, row %d is %q, not a whole number from 0 to %d",
				c.box.Min.X+len(c.tiles)%max(1, c.box.Dx()), c.box.Min.Y+len(c.tiles)/max(1, c.box.Dx()), bytes.TrimSpace(field), uint32(math.MaxUint32))
		}
		c.add(GID(value))
		afterNumber = true
	}
}

// decodeBase64 passes over white space, and JSON's escape of a slash.
func decodeBase64(text []byte) io.Reader {
	if bytes.IndexByte(text, '\\') >= 0 {
		text = bytes.ReplaceAll(text, []byte(`\/`), []byte("/"))
	}
	if text = bytes.TrimSpace(text); bytes.ContainsAny(text, " \t") { // the decoder itself passes over line ends
		text = bytes.Join(bytes.Fields(text), nil)
	}
	return base64.NewDecoder(base64.StdEncoding, bytes.NewReader(text))
}

// readBase64 unpacks as it goes, so data that swells past the layer's size stops there.
func (c *chunk) readBase64() error {
	unpacked, err := decompress(c.layer.data.Get("compression"), decodeBase64(c.Text))
	if err != nil {
		return err
	}
	defer unpacked.Close()
	block := make([]byte, gidBytes*min(cap(c.tiles)+1, 8192))
	for filled := 0; c.err == nil; {
		read, err := unpacked.Read(block[filled:])
		words := block[:filled+read]
		for ; len(words) >= gidBytes; words = words[gidBytes:] {
			c.add(GID(binary.LittleEndian.Uint32(words)))
		}
		if filled = copy(block, words); errors.Is(err, io.EOF) && filled > 0 {
			return io.ErrUnexpectedEOF
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

func decompress(compression string, packed io.Reader) (io.ReadCloser, error) {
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
	return nil, fmt.Errorf("compression %.40q is not supported", compression)
}

// compressor is used again for every chunk, since each takes long to set up.
type compressor interface {
	io.WriteCloser
	Reset(io.Writer)
}

// newPacker returns what turns rows of tiles into the text of a <data> element.
func newPacker(data *tree.Node) func(tiles []GID, width int) []byte {
	if data.Get("encoding") != "base64" {
		return formatCSV
	}
	var squeezer compressor
	switch data.Get("compression") {
	case "gzip":
		squeezer = gzip.NewWriter(nil)
	case "zlib":
		squeezer = zlib.NewWriter(nil)
	case "zstd":
		squeezer, _ = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1)) // only a bad option fails
	}
	return func(tiles []GID, _ int) []byte {
		raw := make([]byte, 0, len(tiles)*gidBytes)
		for _, tile := range tiles {
			raw = binary.LittleEndian.AppendUint32(raw, uint32(tile))
		}
		if squeezer != nil {
			var packed bytes.Buffer
			squeezer.Reset(&packed)
			_, _ = squeezer.Write(raw) // a Buffer's writes cannot fail
			_ = squeezer.Close()
			raw = packed.Bytes()
		}
		return base64.StdEncoding.AppendEncode(nil, raw)
	}
}

func formatCSV(tiles []GID, width int) []byte {
	text := make([]byte, 0, 3*len(tiles))
	for i, tile := range tiles {
		if i > 0 {
			text = append(text, ',')
		}
		if i%width == 0 {
			text = append(text, '\n')
		}
		text = strconv.AppendUint(text, uint64(tile), 10)
	}
	return append(text, '\n')
}
