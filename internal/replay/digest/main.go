// Digest verifies the replays named on its command line, and prints the hashes that this machine gets.
// It needs no cgo, so scripts/hashes can build it for any system.
package main

import (
	"fmt"
	"os"

	"threeroads/internal/replay"
)

func main() {
	for _, file := range os.Args[1:] {
		result, err := verify(file)
		if err != nil {
			fmt.Fprintf(os.Stderr, "digest: %s: %v\n", file, err)
			os.Exit(1)
		}
		fmt.Printf("%s %6d ticks %s\n", result.Hash, result.Ticks, file)
	}
}

// verify's result is this machine's as much as the file's, since it fails if any pose or hash on the way differs.
func verify(file string) (replay.Result, error) {
	r, err := replay.Load(file)
	if err != nil {
		return replay.Result{}, err
	}
	return r.Result, r.Verify()
}
