package horde_test

import (
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func TestTheLargestWaveGathersRoundTwoRecordedPlayersWithoutAllocating(t *testing.T) {
	lvl, err := level.Shipped(level.Horde, "siege")
	if err != nil {
		t.Fatal(err)
	}
	var f fight
	allocations := alloctest.First(func() func() {
		f = fight{simtest.New(t, sim.Setup{Level: lvl, Players: 2, From: &sim.Checkpoint{Wave: 9}})}
		f.tuning().Upgrades, f.tuning().Waves[9].Rate = nil, 300
		recorder, toll := replay.NewRecorder(f.Game), command.Invincible|command.Attack
		recorder.AllowRewind(true)
		recorder.Step(command.Set{})
		return func() {
			for range 12 * second {
				recorder.Step(command.Set{toll, toll})
			}
		}
	})
	if crowd := f.World.CrowdSize(); allocations > 0 || crowd < 2500 {
		t.Errorf("%d allocations as %d gathered", allocations, crowd)
	}
}
