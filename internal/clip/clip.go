// Package clip writes an animated GIF a frame at a time. The standard library's
// encoder wants every frame at once, which for a long run is more than fits in memory.
package clip

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
)

// leastGap is the shortest run of unchanged pixels that is left transparent. Shorter ones break up more than they save.
const leastGap = 12

// Writer writes a GIF that loops for ever.
type Writer struct {
	out     *bufio.Writer // it keeps its first error, for Flush to report
	size    image.Point
	scale   int
	palette palette
	packer  lzw.Writer

	shown   []rgb   // by pixel, after the frames so far
	indices []uint8 // of the frame being written
	row     []uint8 // of those, enlarged
}

// NewWriter starts a GIF of pictures of one size, each enlarged a whole number of times.
func NewWriter(out io.Writer, size image.Point, scale int) *Writer {
	w := &Writer{
		out: bufio.NewWriter(out), size: size, scale: scale,
		indices: make([]uint8, size.X*size.Y), row: make([]uint8, size.X*scale),
	}
	w.write(append(w.appendSize([]byte("GIF89a")), 0x70, 0, 0)) // eight bits a channel, and no palette for the whole file
	w.write([]byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"))
	return w
}

// Add writes a picture, which is shown for so many hundredths of a second.
func (w *Writer) Add(picture *image.NRGBA, hundredths int) error {
	w.palette.quantise(picture, w.indices)
	w.dropUnchanged()

	const drawnOver, hasTransparency, ownPalette = 1 << 2, 1, 0x87
	w.write([]byte{0x21, 0xf9, 4, drawnOver | hasTransparency, byte(hundredths), byte(hundredths >> 8), transparent, 0})
	w.write(append(w.appendSize([]byte{0x2c, 0, 0, 0, 0}), ownPalette))
	for i := range w.palette.colors {
		w.write(w.palette.colors[i][:])
	}
	return errors.Join(w.writePixels(), w.out.Flush())
}

// Close ends the GIF.
func (w *Writer) Close() error {
	w.write([]byte{0x3b})
	return w.out.Flush()
}

func (w *Writer) write(data []byte) { _, _ = w.out.Write(data) }

func (w *Writer) appendSize(data []byte) []byte {
	data = binary.LittleEndian.AppendUint16(data, uint16(w.size.X*w.scale))
	return binary.LittleEndian.AppendUint16(data, uint16(w.size.Y*w.scale))
}

// dropUnchanged makes transparent whatever the frames before have already drawn.
func (w *Writer) dropUnchanged() {
	first := w.shown == nil
	if first {
		w.shown = make([]rgb, len(w.indices))
	}
	start := 0 // of the run of unchanged pixels
	endRun := func(end int) {
		if end-start >= leastGap {
			for i := start; i < end; i++ {
				w.indices[i] = transparent
			}
		}
		start = end + 1
	}
	for i, index := range w.indices {
		if color := w.palette.colors[index]; first || color != w.shown[i] {
			w.shown[i] = color
			endRun(i)
		}
	}
	endRun(len(w.indices))
}

func (w *Writer) writePixels() error {
	const bitsPerIndex = 8
	w.write([]byte{bitsPerIndex})
	var packed bytes.Buffer
	w.packer.Reset(&packed, lzw.LSB, bitsPerIndex)
	for row := range slices.Chunk(w.indices, w.size.X) {
		for x := range w.row {
			w.row[x] = row[x/w.scale]
		}
		for range w.scale {
			if _, err := w.packer.Write(w.row); err != nil {
				return err
			}
		}
	}
	err := w.packer.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		w.write([]byte{byte(len(block))})
		w.write(block)
	}
	w.write([]byte{0})
	return err
}
