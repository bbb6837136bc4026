package luaapi

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// draftDelay lets the write that follows a file's first event land.
const draftDelay = 2 * time.Millisecond

// drafter loads the rules in the background while the watcher waits for a save to end, so that
// the reload seldom has to. A draft is used only if the files are still as it read them.
type drafter struct {
	pending atomic.Bool

	mu     sync.Mutex // held for the whole of a load
	rules  *Rules
	closed bool
}

// start loads a draft of mod, unless one is about to be loaded. Any goroutine may call it.
func (d *drafter) start(mod *Mod) {
	if len(mod.options.Expose) > 0 || d.pending.Swap(true) { // exposed values belong to the game's goroutine
		return
	}
	time.AfterFunc(draftDelay, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.pending.Store(false)
		d.drop()
		if reopened, err := mod.refreshed(); err == nil && !d.closed {
			d.rules, _ = reopened.loadHeld() // the reload will meet any error again, and report it
		}
	})
}

// take returns the draft, or nil unless it matches mod's files.
func (d *drafter) take(mod *Mod) *Rules {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.rules == nil || d.rules.loaded.Stale(mod.set) {
		d.drop()
		return nil
	}
	draft := d.rules
	d.rules = nil
	return draft
}

// close frees any draft, waiting for one that is being loaded.
func (d *drafter) close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	d.drop()
}

func (d *drafter) drop() {
	if d.rules != nil {
		d.rules.Close()
		d.rules = nil
	}
}

// loadHeld is LoadRules that holds back what the rules print.
func (m *Mod) loadHeld() (*Rules, error) {
	output := new(heldOutput)
	loaded, err := m.loadRules(output)
	if err == nil {
		loaded.held = output
	}
	return loaded, err
}

// heldOutput keeps what a draft prints until it is put to use, since most never are.
type heldOutput struct {
	held bytes.Buffer
	to   io.Writer
}

func (h *heldOutput) Write(text []byte) (int, error) {
	if h.to != nil {
		return h.to.Write(text)
	}
	return h.held.Write(text)
}

func (h *heldOutput) release(to io.Writer) {
	h.to = to
	_, _ = h.held.WriteTo(to) // as print, which has nobody to tell
}
