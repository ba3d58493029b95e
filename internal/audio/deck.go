package audio

import (
	"threeroads/internal/audio/song"
	"threeroads/internal/audio/synth"
)

// The most that a level moves in a frame: one over the seconds from silence to full.
const (
	fadeStep    = 1 / 1.2 / SampleRate
	chaseStep   = 1 / 0.8 / SampleRate
	duckStep    = 1 / 0.08 / SampleRate
	recoverStep = 1 / 0.7 / SampleRate
)

// deck plays one song at a time, and crossfades from each to the next.
type deck struct {
	tracks [3]track // should all be fading out, the next song waits for one to finish
	level  float32
	reverb reverb

	mono        [blockFrames]float32
	bed, chaser [blockFrames]frame // of one track: the usual parts, and the one that joins in a chase
	dry         [blockFrames]frame
	send        [blockFrames]float32 // to the reverb
}

// track is a song that is sounding, unless that is nil.
type track struct {
	song        *song.Song
	players     [song.MaxParts]synth.Player
	fade, chase float32 // 0 to 1
}

// add adds the next frames to block, while moving towards that song, level and chase.
func (d *deck) add(block []frame, wanted *song.Song, level float32, chase bool) {
	dry, send := d.dry[:len(block)], d.send[:len(block)]
	clear(dry)
	clear(send)
	d.cue(wanted)
	for i := range d.tracks {
		if t := &d.tracks[i]; t.song != nil {
			d.play(t, len(block), t.song == wanted, chase)
		}
	}
	d.reverb.add(dry, send)
	step := float32(recoverStep)
	if level < d.level {
		step = duckStep
	}
	for i := range block {
		d.level = approach(d.level, level, step)
		block[i] = block[i].plus(dry[i].times(d.level))
	}
}

// cue starts a song, unless it is still sounding.
func (d *deck) cue(wanted *song.Song) {
	var free *track
	for i := range d.tracks {
		switch t := &d.tracks[i]; t.song {
		case wanted:
			return
		case nil:
			free = t
		}
	}
	if wanted == nil || free == nil {
		return
	}
	free.song, free.chase = wanted, 0
	for i := range wanted.Parts {
		free.players[i].Start(wanted.Parts[i].Score, 1, uint32(i))
	}
}

func (d *deck) play(t *track, frames int, wanted, chase bool) {
	mono, bed, chaser := d.mono[:frames], d.bed[:frames], d.chaser[:frames]
	clear(bed)
	clear(chaser)
	for i := range t.song.Parts {
		part, into := &t.song.Parts[i], bed
		if part.Name == song.Chase {
			into = chaser
		}
		clear(mono)
		t.players[i].Add(mono)
		gain := panned(1, part.Pan)
		for j, sample := range mono {
			into[j] = into[j].plus(gain.times(sample))
		}
	}
	fadeTo, chaseTo := fullIf(wanted), fullIf(chase)
	for j := range frames {
		t.fade, t.chase = approach(t.fade, fadeTo, fadeStep), approach(t.chase, chaseTo, chaseStep)
		// The curve keeps the power of two songs nearly level as they cross.
		mixed := bed[j].plus(chaser[j].times(t.chase)).times(t.fade * (2 - t.fade))
		d.dry[j] = d.dry[j].plus(mixed)
		d.send[j] += (mixed.left + mixed.right) * t.song.Reverb
	}
	if t.fade == 0 {
		t.song = nil
	}
}

func fullIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
