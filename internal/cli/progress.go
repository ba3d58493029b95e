package cli

import (
	"fmt"
	"os"
)

// showProgress rewrites one line on a terminal, and prints nothing elsewhere.
// An empty text clears the line.
func (g *globals) showProgress(text string) {
	file, ok := g.stderr.(*os.File)
	if !ok {
		return
	}
	if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		_, _ = fmt.Fprint(file, "\r\x1b[K", text) // progress is a courtesy
	}
}
