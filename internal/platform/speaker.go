package platform

import "time"

// SpeakerCheck is how often a Speaker looks at its device.
const SpeakerCheck = time.Second

// AudioDevice is a back end's way to the default output.
type AudioDevice interface {
	// Open starts the sound.
	Open() error
	// Playing reports whether it has gone on since the last call, or since Open.
	Playing() bool
	// Close ends what Open began.
	Close()
}

// Speaker keeps sound going: when its device vanishes, it opens the next that there is. The zero value is silent.
type Speaker struct {
	device  AudioDevice
	open    bool
	checked time.Time
}

// Start opens a device. If there is none it does not look again, since ALSA would complain aloud each time.
func (s *Speaker) Start(device AudioDevice, now time.Time) error {
	err := device.Open()
	if err == nil {
		*s = Speaker{device, true, now}
	}
	return err
}

// Keep is called every frame.
func (s *Speaker) Keep(now time.Time) {
	if s.device == nil || now.Sub(s.checked) < SpeakerCheck {
		return
	}
	if !s.open || !s.device.Playing() {
		s.Stop()
		s.open = s.device.Open() == nil
	}
	s.checked = now
}

// Stop closes the device, if it is open.
func (s *Speaker) Stop() {
	if s.open {
		s.device.Close()
		s.open = false
	}
}
