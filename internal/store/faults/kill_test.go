package faults

import (
	"bufio"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"threeroads/internal/replay"
	"threeroads/internal/store/db"
)

// saverVariable names a folder, and turns the test binary into a process that saves there.
const saverVariable = "THREEROADS_TEST_SAVER"

// saveUntilKilled prints the number of each save once the store has acknowledged it.
func saveUntilKilled(dir string) {
	r, err := replay.Load(filepath.Join(dir, "run.replay"))
	if err != nil {
		log.Fatal(err)
	}
	s := open(dir)
	for number := s.Saves()[0].Place.Ticks + 1; ; number++ {
		save(s, number, r)
		s.Flush()
		if faults := s.TakeFaults(); faults != nil {
			log.Fatal(faults)
		}
		fmt.Println(number)
	}
}

// killWhileSaving lets one save pass to time it, and kills the saver at some share of the time that the next two would take.
func killWhileSaving(t *testing.T, dir string, share float64) (acknowledged int) {
	saver := exec.Command(os.Args[0])
	saver.Env, saver.Stderr = append(os.Environ(), saverVariable+"="+dir), os.Stderr
	output, err := saver.StdoutPipe()
	must(t, err)
	must(t, saver.Start())
	lines := bufio.NewScanner(output)
	var began time.Time
	for count := 0; lines.Scan(); count++ {
		acknowledged, err = strconv.Atoi(lines.Text())
		must(t, err)
		if count == 1 {
			time.Sleep(time.Duration(2 * share * float64(time.Since(began))))
			must(t, saver.Process.Kill())
		}
		began = time.Now()
	}
	if err := saver.Wait(); saver.ProcessState.Exited() {
		t.Fatalf("the saver ended by itself: %v", err)
	}
	return acknowledged
}

func TestTheLastAcknowledgedSaveLoadsAfterEachOf200Kills(t *testing.T) {
	dir, r := played(t)
	must(t, r.Save(filepath.Join(dir, "run.replay")))
	random, midWrite := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range 200 {
		acknowledged := killWhileSaving(t, dir, random.Float64())
		if _, err := os.Stat(fileIn(dir) + "-journal"); err == nil {
			midWrite++
		}
		d, err := db.OpenFile(t.Context(), fileIn(dir))
		must(t, err)
		must(t, d.Check(t.Context()))
		saves, err := d.Saves(t.Context())
		if err != nil || len(saves) != 1 || saves[0].Place.Ticks < acknowledged {
			t.Fatalf("kill %d: save %d was acknowledged, and the saves are %+v (%v)", kill, acknowledged, saves, err)
		}
		if loaded, err := d.SavedReplay(t.Context(), saves[0].ID); err != nil || loaded.Result != r.Result {
			t.Fatalf("kill %d: the save does not load: %v", kill, err)
		}
		must(t, d.Close())
	}
	if t.Logf("%d kills fell in the middle of a write", midWrite); midWrite == 0 {
		t.Error("so nothing was tested")
	}
}
