package desktop

import (
	"time"

	"github.com/atotto/clipboard"
)

// The clipboard belongs to another program, which may never answer.
const clipboardPatience = time.Second

// Clipboard implements input.Desktop.
func (w *Window) Clipboard() (text string, ok bool) { return patiently(clipboard.ReadAll) }

// SetClipboard implements input.Desktop.
func (w *Window) SetClipboard(text string) {
	patiently(func() (string, error) { return "", clipboard.WriteAll(text) })
}

func patiently(ask func() (string, error)) (answer string, ok bool) {
	answers := make(chan string, 1)
	go func() {
		defer close(answers)
		if text, err := ask(); err == nil {
			answers <- text
		}
	}()
	select {
	case answer, ok = <-answers:
	case <-time.After(clipboardPatience):
	}
	return answer, ok
}
