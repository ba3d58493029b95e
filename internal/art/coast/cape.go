package coast

import (
	"math"

	"threeroads/internal/art/paint"
)

// capes paints what lies offshore of the beach.
func capes(p *paint.Page) {
	woods := hazed("lmn", 'C', .3)

	cape := landmark(p, 400)
	top := cape.cliff(paint.Points(32, 132, 46, 120, 72, 116, 110, 114, 170, 98, 230, 102, 290, 118, 340, 124, 368, 138), 157, 2)
	cape.Foliage(paint.Lobes(132, 104, 8, 146, 100, 9, 160, 96, 9, 178, 94, 11, 196, 98, 8, 104, 113, 5, 300, 118, 6), woods, nil, 4)
	cape.Stand("lighthouse", 64, 121)
	cape.halo(64, 100, 18, 'y', .7)
	for _, x := range []int{76, 118, 136, 224, 250, 268} {
		cape.cottage(x, top(x)+8)
	}
	cape.add("coast_cape", 80, 166)
	lighthouseBeam(p)

	village := landmark(p, 330)
	top = village.cliff(paint.Points(32, 142, 60, 130, 110, 122, 160, 112, 210, 120, 260, 134, 298, 144), 155, 9)
	village.Foliage(paint.Lobes(126, 114, 7, 138, 111, 8, 196, 113, 7, 72, 126, 5), woods, nil, 6)
	village.Stand("coast_chapel", 164, 117)
	village.window(162, 113, 2, 4, '4')
	for i, x := range []int{84, 102, 118, 142, 186, 206, 224, 246} {
		village.cottage(x, top(x)+7+i%2*5)
	}
	village.add("coast_village", 90, 164)

	boats := strip(p, 896)
	for _, at := range paint.Points(250, 146, 282, 142, 50, 142, 690, 143, 720, 147) {
		boats.Stand("mussel_raft", int(at.X), int(at.Y))
	}
	for _, at := range paint.Points(168, 150, 560, 146, 820, 151) {
		boats.Stand("sailboat", int(at.X), int(at.Y))
	}
	boats.add("coast_boats", 134, 152)
}

// lighthouseBeam sweeps from left to right and back. The lamp is at its centre.
func lighthouseBeam(p *paint.Page) {
	const reach, sweep = 200, 14
	var frames [sweep + 1]*paint.Layer
	for i := range frames {
		l, length := p.Layer(2*reach, 40), -reach*math.Cos(math.Pi*float64(i)/sweep)
		for at := range paint.InPoly(paint.Points(reach, 19, reach, 21, reach+length, 32, reach+length, 2)) {
			strength := paint.Band((1-(float64(at.X)-reach)/length)*6, at.X, at.Y, .35)
			l.Dot(at.X, at.Y, paint.Alpha('y', .075*float64(max(0, min(6, strength)))))
		}
		for at, d := range paint.InOval(reach, 20, 18, 18) { // it dazzles as it faces the shore
			l.Dot(at.X, at.Y, paint.Alpha('z', paint.Falloff(at, d, 4)*(1-math.Abs(length)/reach)))
		}
		frames[i] = l
	}
	p.AddFrames("coast_beam", 2*sweep, func(i int) *paint.Layer { return frames[min(i, 2*sweep-i)] })
}
