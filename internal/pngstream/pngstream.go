// Package pngstream writes a PNG a band at a time, on every processor. Unlike
// image/png it never holds the whole picture, and it favours speed over size.
package pngstream

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/adler32"
	"hash/crc32"
	"image"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	bandBytes   = 512 << 10 // about what a processor's cache holds
	minBandRows = 16        // or a wide picture's tiles would be looked up for every few rows
	adlerPrime  = 65521
)

// Painter fills a transparent band of the picture.
type Painter func(band *image.NRGBA) error

// worker paints and packs one band at a time.
type worker struct {
	paint    Painter
	rows     []byte
	packer   *flate.Writer
	packed   bytes.Buffer
	checksum uint32
	err      error
}

// Write encodes the picture within bounds. Each goroutine gets a painter of its own.
func Write(ctx context.Context, out io.Writer, bounds image.Rectangle, newPainter func() Painter, progress func(rows int)) error {
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(bounds.Dx())), uint32(bounds.Dy()))
	const depth, trueColorWithAlpha, zlibHeader = 8, 6, "\x78\x01"
	_, err := io.WriteString(out, "\x89PNG\r\n\x1a\n")
	err = errors.Join(err, writeChunk(out, "IHDR", append(header, depth, trueColorWithAlpha, 0, 0, 0)), writeChunk(out, "IDAT", []byte(zlibHeader)))

	height := max(minBandRows, bandBytes/(4*bounds.Dx()))
	workers, checksum := make([]worker, runtime.GOMAXPROCS(0)), adler32.Checksum(nil)
	for top := bounds.Min.Y; top < bounds.Max.Y && err == nil; err = errors.Join(err, ctx.Err()) {
		var group sync.WaitGroup
		busy := 0
		for ; busy < len(workers) && top < bounds.Max.Y; busy, top = busy+1, top+height {
			w, band := &workers[busy], image.Rect(bounds.Min.X, top, bounds.Max.X, top+height).Intersect(bounds)
			if w.paint == nil {
				w.paint = newPainter()
			}
			group.Go(func() { w.pack(band) })
		}
		group.Wait()
		for i := range workers[:busy] {
			w := &workers[i]
			checksum = joinChecksums(checksum, w.checksum, len(w.rows))
			err = errors.Join(err, w.err, writeChunk(out, "IDAT", w.packed.Bytes()))
		}
		progress(min(top, bounds.Max.Y) - bounds.Min.Y)
	}
	const lastBlock = "\x03\x00" // an empty one
	return errors.Join(err, writeChunk(out, "IDAT", binary.BigEndian.AppendUint32([]byte(lastBlock), checksum)), writeChunk(out, "IEND", nil))
}

// pack paints a band straight into PNG's rows, each of which starts with a zero for "not filtered".
func (w *worker) pack(band image.Rectangle) {
	stride := 1 + 4*band.Dx()
	w.rows = slices.Grow(w.rows[:0], stride*band.Dy())[:stride*band.Dy()]
	clear(w.rows)
	if w.err = w.paint(&image.NRGBA{Pix: w.rows[1:], Stride: stride, Rect: band}); w.err != nil {
		return
	}
	if w.packed.Reset(); w.packer == nil {
		w.packer, _ = flate.NewWriter(nil, flate.BestSpeed) // only a bad level fails
	}
	w.packer.Reset(&w.packed)
	_, err := w.packer.Write(w.rows)
	w.err, w.checksum = errors.Join(err, w.packer.Flush()), adler32.Checksum(w.rows) // flushed and not closed, so bands can follow one another
}

// joinChecksums returns the Adler-32 of two stretches from the checksum of each, and the second's length.
func joinChecksums(first, second uint32, length int) uint32 {
	low := uint64(first&0xffff) + adlerPrime - 1 // each starts from 1
	high := uint64(first>>16) + uint64(second>>16) + low*uint64(length)
	return uint32(high%adlerPrime)<<16 | uint32((low+uint64(second&0xffff))%adlerPrime)
}

func writeChunk(out io.Writer, kind string, data []byte) error {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind...), data...)
	_, err := out.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return err
}
