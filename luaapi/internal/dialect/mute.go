package dialect

import "io"

// Mute drops what print writes, until the function that it returns is called.
func (s *State) Mute() (unmute func()) {
	stdout := s.options.Stdout
	s.options.Stdout = io.Discard
	return func() { s.options.Stdout = stdout }
}
