// Table passes on the output of the benchmarks, and then sums it up: the waits, and each target beside its figures.
package main

import (
	"bufio"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"threeroads/internal/datafile"
)

//go:embed targets.toml
var files embed.FS

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run fails if a benchmark did. A missed target is only marked, as a busy machine can miss any.
func run(in io.Reader, out io.Writer) error {
	var table struct{ Target []target }
	if err := datafile.Read(files, "targets.toml", &table); err != nil {
		return err
	}
	var (
		figures []figure
		failure error
	)
	lines, buffered := bufio.NewScanner(in), bufio.NewWriter(out) // it keeps its first error
	for lines.Scan() {
		line := lines.Text()
		if figures = append(figures, parse(line)...); strings.HasPrefix(line, "FAIL") {
			failure = errors.New("a benchmark failed: see above")
		}
		_, _ = fmt.Fprintln(buffered, line)
		_ = buffered.Flush()
	}
	writeWaits(buffered, figures)
	writeTargets(buffered, table.Target, figures)
	return errors.Join(lines.Err(), buffered.Flush(), failure)
}
