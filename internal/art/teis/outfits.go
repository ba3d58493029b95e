package teis

import (
	"strings"

	"threeroads/internal/art/paint"
)

// PaintOutfits adds OUTFIT_NAME for every frame of the three players: the hero's raincoat, the knight's
// plume and cape, and the dinosaur's leaves, each in the outfit's colours.
func PaintOutfits(p *paint.Page) {
	wearers := []struct{ prefix, colours string }{{"hero_", "zyo"}, {"knight_", "tsrq"}, {"dino_", "upnmlk"}}
	for outfit, colours := range map[string][3]string{
		"sky_blue": {"EDC", "EDCB", "8EDCBA"},
		"oilskins": {"nml", "nmlk", "8zyocb"},
		"festive":  {"ts2", "yo32", "fUtsrq"},
	} {
		for _, name := range p.Sources() {
			for i, wearer := range wearers {
				if strings.HasPrefix(name, wearer.prefix) {
					p.Add(outfit+"_"+name, p.Sprite(name).With(paint.Swap(wearer.colours, colours[i])))
				}
			}
		}
	}
}
