// Generate rebuilds the atlas pages named on its command line, or all of them, and the icon.
// Run it from the repository's root, or as go generate ./resources.
//
//	go run ./internal/art/generate tower
//	go run ./internal/art/generate -sheet look.png -match '^hero' -zoom 4 common
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"threeroads/internal/art"
	"threeroads/internal/atlas"
	"threeroads/internal/pngstream"
)

func main() {
	var sheet contactSheet
	flag.StringVar(&sheet.file, "sheet", "", "also write the pages' sprites, enlarged and named, to this PNG `file`")
	flag.StringVar(&sheet.match, "match", "", "put on the sheet only the sprites whose names match this `regexp`")
	flag.IntVar(&sheet.zoom, "zoom", 3, "how many times to enlarge the sheet")
	flag.Parse()
	pages := flag.Args()
	if len(pages) == 0 {
		pages = art.Pages()
	}
	if err := run(pages, &sheet); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(pages []string, sheet *contactSheet) error {
	dir := "resources"
	if os.Getenv("GOPACKAGE") == dir { // go generate has already changed folder
		dir = "."
	}
	if _, err := os.Stat(filepath.Join(dir, "art", "sprites")); err != nil {
		return fmt.Errorf("run from the repository's root: %w", err)
	}
	for _, name := range pages {
		if err := generate(dir, name, sheet); err != nil {
			return fmt.Errorf("page %s: %w", name, err)
		}
	}
	icons, err := art.Icons(os.DirFS(dir))
	if err != nil {
		return err
	}
	if err := writePictures(dir, icons); err != nil {
		return err
	}
	// Only the whole atlas shows a name that two painters both use.
	if _, err := atlas.Load(os.DirFS(dir)); err != nil {
		return err
	}
	if sheet.file == "" {
		return nil
	}
	return sheet.write()
}

func generate(dir, name string, sheet *contactSheet) error {
	page, err := art.Paint(os.DirFS(dir), name)
	if err != nil {
		return err
	}
	sheet.pages = append(sheet.pages, page)
	out, err := art.Pack(name, page)
	if err != nil {
		return err
	}
	if err := writePictures(dir, out.Pictures); err != nil {
		return err
	}
	return writeFile(filepath.Join(dir, out.IndexPath), []byte(out.Index))
}

func writePictures(dir string, pictures map[string]*image.NRGBA) error {
	for file, picture := range pictures {
		if err := writePNG(filepath.Join(dir, file), picture); err != nil {
			return err
		}
	}
	return nil
}

// writePNG leaves the rows unfiltered, unlike image/png, and so the game decodes them twice as fast.
func writePNG(file string, picture *image.NRGBA) error {
	copyRows := func(band *image.NRGBA) error {
		for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y++ {
			copy(band.Pix[band.PixOffset(0, y):], picture.Pix[picture.PixOffset(0, y):picture.PixOffset(picture.Rect.Dx(), y)])
		}
		return nil
	}
	var encoded bytes.Buffer
	if err := pngstream.Write(context.Background(), &encoded, picture.Rect, func() pngstream.Painter { return copyRows }, func(int) {}); err != nil {
		return fmt.Errorf("encode %s: %w", file, err)
	}
	return writeFile(file, encoded.Bytes())
}

func writeFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
