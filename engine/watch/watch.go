// Package watch reports the files that change under some folders, once a save is over.
//
// File events differ by system and editor, get lost, and never come from some drives. So they only say when to look:
// what changed is found by comparing scans of the folders, and a periodic scan covers for events that never come.
package watch

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	settleTime   = 25 * time.Millisecond  // the quiet that ends a save; its writes can be 20 ms apart
	absenceTime  = 150 * time.Millisecond // the same where a file is gone or empty, as it is in the middle of a save
	longestDelay = 500 * time.Millisecond // a file that never rests holds up the others this long
	pollInterval = 250 * time.Millisecond // between scans, with no events to rely on
	idleInterval = time.Second            // between scans, in case events are lost
	restPerScan  = 50                     // keeps the periodic scans of a huge folder to 2% of a core
)

// Options adjusts a [Watcher]. Its functions may be called from another goroutine.
type Options struct {
	// Ignore is given the base name of each file and folder, and leaves out those for which it returns true.
	Ignore func(name string) bool
	// Except is the path of a folder to leave out, such as one that the game writes to.
	Except string
	// Warn is told, at most once, that events are unavailable and the watcher polls instead.
	Warn func(message string)
	// Stirred is told of each file event at once, before it is known what has changed, if anything.
	Stirred func()
	// Poll does without file events from the start.
	Poll bool
}

// Watcher follows the files in and below some folders. It does not enter links to folders.
type Watcher struct {
	changes chan []string
	stop    func()
	stopped chan struct{}

	// The rest belongs to the goroutine of run.
	dirs     []string
	options  Options
	events   *subscription
	reported snapshot        // the files as of the last batch
	latest   snapshot        // the files as of the last scan
	touched  map[string]bool // the files written since the last batch
	began    time.Time       // when the save under way began; zero if there is none
	stirred  time.Time       // when it last showed a sign of life
}

// New starts to watch dirs, which must exist, and may be single files too. Every change made after it returns is reported.
func New(dirs []string, options Options) (*Watcher, error) {
	return start(dirs, options, newSystemNotifier)
}

func start(dirs []string, options Options, connect func() (notifier, error)) (*Watcher, error) {
	if options.Ignore == nil {
		options.Ignore = func(string) bool { return false }
	}
	if options.Warn == nil {
		options.Warn = func(string) {}
	}
	done := make(chan struct{})
	w := &Watcher{
		changes: make(chan []string, 1),
		stop:    sync.OnceFunc(func() { close(done) }),
		stopped: make(chan struct{}),
		options: options,
		touched: map[string]bool{},
	}
	for _, dir := range dirs {
		abs, err := existing(dir)
		if err != nil {
			return nil, fmt.Errorf("cannot watch %q: %w", dir, err)
		}
		w.dirs = append(w.dirs, abs)
	}
	if options.Except != "" {
		w.options.Except, _ = filepath.Abs(options.Except) // on an error nothing is left out
	}
	w.latest = scan(w.dirs, w.options, snapshot{})
	w.reported = w.latest
	w.events = subscribe(connect, options)
	w.events.follow(w.latest.folders)
	go w.run(done)
	return w, nil
}

func existing(path string) (string, error) {
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// Changes delivers the sorted absolute paths of the files that were added, written or removed. Batches merge while
// nobody receives, so none is lost. The channel is closed by [Watcher.Close].
func (w *Watcher) Changes() <-chan []string { return w.changes }

// Close stops the watcher and waits for it to end. It may be called more than once.
func (w *Watcher) Close() {
	w.stop()
	<-w.stopped
}

func (w *Watcher) run(done <-chan struct{}) {
	defer close(w.stopped)
	defer close(w.changes)
	defer w.events.close()
	timer := time.NewTimer(settleTime) // the first look covers the moment between the first scan and its watches
	defer timer.Stop()
	for {
		select {
		case <-done:
			return
		case <-w.events.arrived:
			maps.Copy(w.touched, w.events.take())
			w.stir()
			timer.Reset(w.untilQuietFor(settleTime))
			if w.options.Stirred != nil {
				w.options.Stirred()
			}
		case <-timer.C:
			timer.Reset(w.look())
		}
	}
}

func (w *Watcher) stir() {
	w.stirred = time.Now()
	if w.began.IsZero() {
		w.began = w.stirred
	}
}

// untilQuietFor returns how much longer to wait for the save under way; nothing positive means that it is over.
func (w *Watcher) untilQuietFor(quiet time.Duration) time.Duration {
	return min(time.Until(w.stirred.Add(quiet)), time.Until(w.began.Add(longestDelay)))
}

// look scans the folders, publishes the save under way if it is over, and returns when to look again.
func (w *Watcher) look() time.Duration {
	started, previous := time.Now(), w.latest
	w.latest = scan(w.dirs, w.options, previous)
	if w.events.follow(w.latest.folders) {
		w.stir() // files may have come between the scan and the new watches
	}
	cost := time.Since(started)

	for _, path := range w.latest.differences(previous) {
		// Without an event there is no telling whether the write is over, until a second scan agrees.
		if !w.touched[path] || w.events.polling() {
			w.stir()
		}
		w.touched[path] = true
	}
	if late := w.events.take(); len(late) > 0 {
		maps.Copy(w.touched, late)
		w.stir()
	}
	if !w.began.IsZero() {
		batch, quiet := w.pending()
		if wait := w.untilQuietFor(quiet); wait > 0 {
			return min(wait, settleTime)
		}
		w.publish(batch)
	}
	if w.events.polling() {
		return max(pollInterval, restPerScan*cost)
	}
	return max(idleInterval, restPerScan*cost)
}

// pending returns the files of the save under way, less any that came and went, and the quiet that would end it.
func (w *Watcher) pending() (batch []string, quiet time.Duration) {
	quiet = settleTime
	for path := range w.touched {
		_, existed := w.reported.files[path]
		now, exists := w.latest.files[path]
		if existed || exists {
			batch = append(batch, path)
			if !exists || now.size == 0 {
				quiet = absenceTime
			}
		}
	}
	return batch, quiet
}

// publish never blocks: it is the only sender, and takes back a batch that still waits.
func (w *Watcher) publish(batch []string) {
	w.reported, w.began = w.latest, time.Time{}
	clear(w.touched)
	if len(batch) == 0 {
		return
	}
	select {
	case unread := <-w.changes:
		batch = append(batch, unread...)
	default:
	}
	slices.Sort(batch)
	w.changes <- slices.Compact(batch)
}
