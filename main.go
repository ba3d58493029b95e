// Three Roads is a pixel-art game: a town, a dungeon, a platformer, a runner and a siege.
package main

import (
	"io"
	"os"

	"threeroads/internal/cli"
	"threeroads/internal/platform/console"
)

func main() {
	os.Exit(console.Run(func(stderr io.Writer) int { return cli.Main(os.Args[1:], os.Stdout, stderr) }))
}
