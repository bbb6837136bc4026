package dialect

import (
	"io"
	"sync"
)

// outputTurn is the process's, as its terminal is: states on several goroutines may be given one writer.
var outputTurn sync.Mutex

type output struct{ io.Writer }

func newOutput(w io.Writer) io.Writer {
	if w == nil || w == io.Discard {
		return io.Discard
	}
	return output{w}
}

func (o output) Write(text []byte) (int, error) {
	outputTurn.Lock()
	defer outputTurn.Unlock()
	return o.Writer.Write(text)
}

// Mute drops what print writes, until the function that it returns is called.
func (s *State) Mute() (unmute func()) {
	stdout := s.options.Stdout
	s.options.Stdout = io.Discard
	return func() { s.options.Stdout = stdout }
}
