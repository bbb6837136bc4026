package saves

import (
	"sync"
	"time"
)

// retryDelay is how long a Writer waits to try a failed write again.
const retryDelay = time.Second

// Writer does one write at a time in the background, and repeats one that fails until a later one replaces it.
// The zero value is ready, and has a goroutine only while it writes.
type Writer struct {
	mu     sync.Mutex
	next   func() error
	idle   chan struct{} // closed when the goroutine ends; nil if there is none
	failed func() error
	err    error
	retry  *time.Timer
}

// Put starts a write without waiting. It replaces any that has not yet begun.
func (w *Writer) Put(write func() error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.start(write)
}

func (w *Writer) start(write func() error) {
	w.forgetFailed()
	if w.next = write; w.idle == nil {
		w.idle = make(chan struct{})
		go w.work()
	}
}

func (w *Writer) forgetFailed() {
	if w.failed != nil {
		w.failed = nil
		w.retry.Stop()
	}
}

func (w *Writer) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.next != nil {
		write := w.next
		w.next = nil
		w.mu.Unlock()
		err := write()
		w.mu.Lock()
		if w.err = err; err != nil && w.next == nil {
			w.failed, w.retry = write, time.AfterFunc(retryDelay, w.tryAgain)
		}
	}
	close(w.idle)
	w.idle = nil
}

func (w *Writer) tryAgain() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failed != nil {
		w.start(w.failed)
	}
}

// Wait returns when what has been Put has been written, or has failed.
func (w *Writer) Wait() {
	w.mu.Lock()
	idle := w.idle
	w.mu.Unlock()
	if idle != nil {
		<-idle
	}
}

// Err returns the error of the latest write to have ended.
func (w *Writer) Err() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.err
}

// Close gives a failed write one last try, and waits.
func (w *Writer) Close() {
	w.Wait()
	w.tryAgain()
	w.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.forgetFailed()
}
