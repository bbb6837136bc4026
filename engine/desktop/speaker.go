//go:build !js

package desktop

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"hotdeck/engine/sound"
)

const speakerLatency = 40 * time.Millisecond

// Speaker is the system's sound.Device. Where there is none, it is never live and says nothing.
// A process can start only one.
type Speaker struct {
	output atomic.Pointer[output]
}

type output struct {
	context *oto.Context
	player  *oto.Player // kept, because oto closes a player that is collected
}

// Start implements sound.Device.
func (s *Speaker) Start(mix io.Reader) {
	go func() {
		silenceDriver()
		context, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sound.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
			BufferSize: speakerLatency, ApplicationName: "Hotdeck",
		})
		if err != nil {
			return
		}
		if <-ready; context.Err() != nil {
			return
		}
		player := context.NewPlayer(mix)
		player.SetBufferSize(int(speakerLatency*sound.SampleRate/time.Second) * sound.FrameBytes)
		player.Play()
		s.output.Store(&output{context, player})
	}()
}

// Live implements sound.Device.
func (s *Speaker) Live() bool {
	out := s.output.Load()
	return out != nil && out.context.Err() == nil
}
