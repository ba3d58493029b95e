package worlds_test

import (
	"slices"
	"testing"

	"threeroads/internal/audio"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/replay"
	"threeroads/internal/script"
	"threeroads/resources"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

func TestEveryLevelHasMusicAndAmbienceAndNoSettingNamesAMissingOne(t *testing.T) {
	bank := gfxtest.Must(audio.LoadBank(resources.Sounds))(t)
	levels := gfxtest.Must(level.List())(t)
	for _, name := range gfxtest.Must(looks.Names("settings"))(t) {
		s := gfxtest.Must(looks.Setting(name))(t)
		needed := s.Music+s.Ambience != "" || slices.ContainsFunc(levels, func(lvl *level.Level) bool { return lvl.Look == name })
		if needed && (bank.Pieces()[s.Music] == nil || bank.Ambiences()[s.Ambience] == nil) {
			t.Errorf("setting %s: there is no music %q, or no ambience %q", name, s.Music, s.Ambience)
		}
	}
}

func TestEveryMoodNamesKindsStatesAndMusicThatExist(t *testing.T) {
	bank, exists := gfxtest.Must(audio.LoadBank(resources.Sounds))(t), map[string]bool{}
	for _, world := range level.AllWorlds() {
		w := firstGame(t, world).World
		for _, row := range w.Stats.Rows() {
			exists[row.Name] = true
			for _, state := range w.States(row.ID) {
				exists[string(state)] = true
			}
		}
	}
	for _, world := range level.AllWorlds() {
		for _, mood := range gfxtest.Must(looks.Moods(string(world)))(t) {
			unknown := slices.DeleteFunc(slices.Concat(mood.Kinds, mood.States, mood.Except), func(name string) bool { return exists[name] })
			if len(unknown) > 0 || mood.Music != "" && bank.Pieces()[mood.Music] == nil {
				t.Errorf("%s: there is no %q, or no music %q", world, unknown, mood.Music)
			}
		}
	}
}

func TestABossLevelStartsCalmAndMeetsAChaseAndTheBossMusic(t *testing.T) {
	stage := gfxtest.Must(view.LoadStage(platformtest.Open(t), gfxtest.Must(lang.Load(resources.Text))(t)))(t)
	for world, id := range map[level.World]string{level.Dungeon: "floor-5", level.Platformer: "bell-keep"} {
		proof := gfxtest.Must(replay.Proof(gfxtest.Must(level.Shipped(world, id))(t)))(t)
		playback := gfxtest.Must(proof.Play())(t)
		v := gfxtest.Must(worlds.Open(stage, playback.Game))(t)
		var moods []audio.Mood
		for playback.Step() {
			v.Tick()
			moods = slices.Compact(append(moods, v.Mood()))
		}
		chased := slices.ContainsFunc(moods, func(m audio.Mood) bool { return m.Chase })
		if first := moods[0]; first.Chase || first.Music == "boss" || !chased || moods[len(moods)-1].Music != "boss" && moods[len(moods)-2].Music != "boss" {
			t.Errorf("%s went through %+v", id, moods)
		}
	}
}

func TestEverySceneOfTheScriptNamesASoundThatExists(t *testing.T) {
	bank := gfxtest.Must(audio.LoadBank(resources.Sounds))(t)
	for _, scene := range script.Shipped().Scenes {
		if scene.Sound != "" && !bank.Has(scene.Sound) {
			t.Errorf("%s: no sound is named %q", scene.Topic, scene.Sound)
		}
	}
}
