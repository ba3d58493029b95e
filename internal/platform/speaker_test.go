package platform_test

import (
	"testing"
	"time"

	"threeroads/internal/platform"
)

// headphones note what is done to them: o for opened, x for not found, c for closed.
type headphones struct {
	plugged bool
	log     string
}

func (h *headphones) Playing() bool { return h.plugged }
func (h *headphones) Close()        { h.log += "c" }

func (h *headphones) Open() error {
	if !h.plugged {
		h.log += "x"
		return platform.ErrNoAudio
	}
	h.log += "o"
	return nil
}

func TestASpeakerLooksForALostDeviceOnceASecondAndLeavesAGoodOneAlone(t *testing.T) {
	for plugged, want := range map[string]string{"yyyy": "oc", "ynnyy": "ocxxoc", "yn": "ocx", "nyy": "x"} {
		var speaker platform.Speaker
		device, now := &headphones{plugged: plugged[0] == 'y'}, time.Time{}
		if err := speaker.Start(device, now); (err == nil) != device.plugged {
			t.Errorf("%s: the error is %v", plugged, err)
		}
		for _, second := range plugged[1:] {
			device.plugged = second == 'y'
			for range 50 {
				now = now.Add(time.Second / 50)
				speaker.Keep(now)
			}
		}
		if speaker.Stop(); device.log != want {
			t.Errorf("%s: got %s, want %s", plugged, device.log, want)
		}
	}
}
