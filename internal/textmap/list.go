package textmap

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

const solidMark = "*"

// readList returns a tile list as a collection whose IDs are the list's numbers.
func readList(file, images string) (*tiled.Tileset, error) {
	lines, err := readLines(file)
	if err != nil {
		return nil, err
	}
	set := tiled.NewCollection(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	var problems []error
	listedAt := map[int]int{}
	for line, text := range lines {
		if text == "" {
			continue
		}
		number, path, solid := parseEntry(text, line)
		switch {
		case number > maxNumber:
			err = fmt.Errorf("its number is over the limit of %d", maxNumber)
		case listedAt[number] != 0:
			err = fmt.Errorf("tile %d is on line %d already", number, listedAt[number])
		default:
			listedAt[number], err = line, set.Add(number, tiled.Resolve(images, path))
		}
		if err != nil {
			if problems = append(problems, tiled.Errorf(file, line, "%w", err)); len(problems) == maxProblems || errors.Is(err, tiled.ErrTooManyPixels) {
				break
			}
		} else if solid {
			set.Tiles[len(set.Tiles)-1].Properties = tiled.Properties{level.Solid.Property()}
		}
	}
	if len(listedAt) == 0 && problems == nil {
		return nil, fmt.Errorf("%s lists no tiles", file)
	}
	return set, errors.Join(problems...)
}

// parseEntry reads "path" or "N: path", either of which may be marked solid.
func parseEntry(text string, line int) (number int, path string, solid bool) {
	path, solid = strings.CutPrefix(text, solidMark)
	number = line - 1
	if before, after, found := strings.Cut(path, ":"); found {
		if given, err := strconv.ParseUint(strings.TrimSpace(before), 10, 31); err == nil || errors.Is(err, strconv.ErrRange) {
			rest, marked := strings.CutPrefix(strings.TrimSpace(after), solidMark)
			number, path, solid = int(given), rest, solid || marked
		}
	}
	return number, strings.TrimSpace(path), solid
}
