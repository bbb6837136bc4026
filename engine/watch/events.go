package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// notifier is a source of events for the files directly in some folders.
type notifier interface {
	Add(dir string) error
	Remove(dir string) error
	Close() error
	// Next waits for an event, and returns false once the notifier is closed.
	Next() (fsnotify.Event, bool)
}

type systemNotifier struct{ *fsnotify.Watcher }

func newSystemNotifier() (notifier, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	return systemNotifier{watcher}, nil
}

// Next turns an error, such as a queue overflow, into an event with no name: the scan that follows finds what was lost.
func (n systemNotifier) Next() (fsnotify.Event, bool) {
	select {
	case event, ok := <-n.Events:
		return event, ok
	case _, ok := <-n.Errors:
		return fsnotify.Event{}, ok
	}
}

// subscription keeps a notifier on every folder and gathers its events, or gives it up for good when it fails.
type subscription struct {
	arrived chan struct{} // signalled when there is something to take

	options  Options
	notifier notifier // nil when polling
	watched  map[string]fs.FileInfo
	gatherer sync.WaitGroup

	mutex sync.Mutex
	paths map[string]bool
}

func subscribe(connect func() (notifier, error), options Options) *subscription {
	s := &subscription{arrived: make(chan struct{}, 1), options: options}
	if options.Poll {
		return s
	}
	source, err := connect()
	if err != nil {
		s.giveUp(err)
		return s
	}
	s.notifier = source
	s.gatherer.Go(func() { s.gather(source) })
	return s
}

// gather has a goroutine of its own because, on Windows, adding a watch waits for pending events to be received.
func (s *subscription) gather(source notifier) {
	for event, ok := source.Next(); ok; event, ok = source.Next() {
		// Indexers and virus scanners cause attribute events all the time.
		if event.Op == fsnotify.Chmod || event.Name != "" && s.options.Ignore(filepath.Base(event.Name)) {
			continue
		}
		s.mutex.Lock()
		if s.paths == nil {
			s.paths = map[string]bool{}
		}
		s.paths[event.Name] = true
		s.mutex.Unlock()
		select {
		case s.arrived <- struct{}{}:
		default:
		}
	}
}

// take returns the paths that events have named since the last call.
func (s *subscription) take() map[string]bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	paths := s.paths
	s.paths = nil
	return paths
}

// follow moves the watches to these folders, and reports whether any of them is new.
func (s *subscription) follow(folders map[string]fs.FileInfo) (grew bool) {
	if s.polling() {
		return false
	}
	// Old watches go first: a renamed folder would otherwise keep its watch, and its events the old name.
	for dir, was := range s.watched {
		if !os.SameFile(was, folders[dir]) {
			_ = s.notifier.Remove(dir) // a deleted folder has lost its watch already
		}
	}
	// Every folder is added again, since one that was deleted and remade can look the same and have no watch.
	for dir, info := range folders {
		if err := s.notifier.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.giveUp(fmt.Errorf("%q: %w", dir, err))
			return true
		}
		grew = grew || !os.SameFile(s.watched[dir], info)
	}
	s.watched = folders
	return grew
}

func (s *subscription) polling() bool { return s.notifier == nil }

// giveUp also frees the watches that did work, because the usual cause is a shortage that the game would share.
func (s *subscription) giveUp(cause error) {
	s.close()
	s.options.Warn(fmt.Sprintf("file events are unavailable (%v); checking for edits every %v instead", cause, pollInterval))
}

func (s *subscription) close() {
	if s.notifier != nil {
		_ = s.notifier.Close() // nothing more can be done about a watch that will not end
		s.gatherer.Wait()
		s.notifier = nil
	}
}
