// Three Roads is a pixel-art game: a dungeon, a platformer and a runner.
package main

import (
	"os"

	"threeroads/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr)) }
