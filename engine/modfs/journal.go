package modfs

import (
	"bytes"
	"hash/maphash"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// Past maxCompared bytes, size and time alone say whether a file has changed, unless it is Lua.
	maxCompared = 1 << 20
	// maxSightings bounds what a game that asks for endless names can cost.
	maxSightings = 100_000
	// maxKeptBinary bounds the bytes of pictures, sounds and the like that AsSeen can give.
	maxKeptBinary = 64 << 20
	// coarsestClock is how long a second write can keep a file's time, on some drives.
	coarsestClock = 3 * time.Second
	// A file that is being saved may be empty for emptyLooks times emptyPause.
	emptyLooks, emptyPause = 6, 25 * time.Millisecond
)

var contentSeed = maphash.MakeSeed()

// Journal is files that remember how they were first seen, and so can tell which of those have changed
// since, with no help from a watcher. Any goroutine may use it.
type Journal struct {
	mu    sync.Mutex
	files fs.FS
	seen  map[string]sighting
	spent int // of maxKeptBinary
}

// sighting is as much of a name as anyone has asked for.
type sighting struct {
	info   fs.FileInfo // nil if there was nothing
	opened bool
	at     time.Time

	sum     uint64 // of a file that is compared by content
	content []byte // of such a file, unless it is binary and there is no room
	binary  bool
	entries []fs.DirEntry // of a folder
}

// NewJournal returns one in which nothing has been seen.
func NewJournal(files fs.FS) *Journal { return &Journal{files: files, seen: map[string]sighting{}} }

func (j *Journal) recall(name string) (_ fs.FS, _ sighting, known bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	s, known := j.seen[name]
	return j.files, s, known
}

// note keeps the first sighting of a name, or a later one that saw more.
func (j *Journal) note(name string, s sighting) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if first, known := j.seen[name]; !known && len(j.seen) < maxSightings || known && !first.opened && s.opened {
		j.put(name, s)
	}
}

func (j *Journal) put(name string, s sighting) {
	if was := j.seen[name]; was.binary {
		j.spent -= len(was.content)
	}
	if s.binary {
		if j.spent+len(s.content) > maxKeptBinary {
			s.content = nil
		}
		j.spent += len(s.content)
	}
	j.seen[name] = s
}

// Stat implements fs.StatFS.
func (j *Journal) Stat(name string) (fs.FileInfo, error) {
	files, _, _ := j.recall(name)
	info, err := fs.Stat(files, name)
	j.note(name, sighting{info: info})
	return info, err
}

// Open implements fs.FS.
func (j *Journal) Open(name string) (fs.File, error) {
	files, first, _ := j.recall(name)
	if !first.opened {
		s, content := sight(files, name)
		if j.note(name, s); content != nil { // so that the reader gets just what was noted
			return &heldFile{bytes.NewReader(content), s.info}, nil
		}
	}
	return files.Open(name)
}

// sight opens a name. The content is nil unless it was read.
func sight(files fs.FS, name string) (s sighting, content []byte) {
	s.at, s.opened = time.Now(), true
	file, err := files.Open(name)
	if err != nil {
		s.info, _ = fs.Stat(files, name) // nil unless it is there, and only cannot be read
		s.opened = s.info != nil
		return s, nil
	}
	defer func() { _ = file.Close() }() // it is only read
	info, err := file.Stat()
	if err != nil {
		return sighting{}, nil
	}
	s.info = info
	isLua := strings.EqualFold(path.Ext(name), ".lua")
	switch {
	case info.IsDir():
		s.entries, _ = fs.ReadDir(files, name) // whoever asked meets the error too
	case info.Size() <= maxCompared || isLua && info.Size() <= maxFileBytes:
		read := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
		if _, err = read.ReadFrom(io.LimitReader(file, maxFileBytes)); err != nil {
			return s, nil
		}
		content = read.Bytes()
		s.sum, s.content, s.binary = maphash.Bytes(contentSeed, content), content, !isLua && bytes.IndexByte(content, 0) >= 0
	}
	return s, content
}

// Next returns a journal of the files as they are now, and the sorted names that differ from this one's.
func (j *Journal) Next(files fs.FS) (next *Journal, changed []string) {
	j.mu.Lock()
	next = &Journal{files: files, seen: maps.Clone(j.seen), spent: j.spent}
	j.mu.Unlock()
	for name, was := range next.seen {
		info, _ := fs.Stat(files, name) // nil on an error
		now := sighting{info: info}
		switch {
		case was.opened && info != nil && !info.IsDir() && was.sameStamp(info) && was.settled():
			continue
		case was.opened:
			now = sightWritten(files, name)
		}
		next.put(name, now)
		changed = append(changed, was.differences(name, now)...)
	}
	slices.Sort(changed)
	return next, slices.Compact(changed)
}

// sightWritten waits for a file that has only just been emptied. One save may be looked into while the next is under
// way, and an empty file is valid Lua that would remove all that the file defines.
func sightWritten(files fs.FS, name string) sighting {
	s, _ := sight(files, name)
	for range emptyLooks {
		if s.info == nil || s.info.IsDir() || s.info.Size() > 0 || time.Since(s.info.ModTime()).Abs() > emptyLooks*emptyPause {
			break
		}
		time.Sleep(emptyPause)
		s, _ = sight(files, name)
	}
	return s
}

// settled reports whether any later write would have changed the file's time. Files that have none are always compared.
func (s sighting) settled() bool {
	return !s.info.ModTime().IsZero() && s.at.Sub(s.info.ModTime()) > coarsestClock
}

func (s sighting) sameStamp(info fs.FileInfo) bool {
	return s.info.Size() == info.Size() && s.info.ModTime().Equal(info.ModTime())
}

// differences gives the name if it has changed, and for a folder the names that have come or gone.
func (s sighting) differences(name string, now sighting) []string {
	switch {
	case s.info == nil && now.info == nil:
	case s.info == nil || now.info == nil || s.info.IsDir() != now.info.IsDir():
		return []string{name}
	case s.info.IsDir():
		listed := map[string]int{}
		for _, entry := range slices.Concat(s.entries, now.entries) {
			listed[path.Join(name, entry.Name())]++
		}
		maps.DeleteFunc(listed, func(entry string, times int) bool { return times == 2 || Ignored(entry) })
		return slices.Collect(maps.Keys(listed))
	case s.sum != now.sum || s.opened && s.sum == 0 && !s.sameStamp(now.info):
		return []string{name}
	}
	return nil
}

// Become makes j stand for next, for those who hold j.
func (j *Journal) Become(next *Journal) {
	next.mu.Lock()
	files, seen, spent := next.files, maps.Clone(next.seen), next.spent
	next.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.files, j.seen, j.spent = files, seen, spent
}

// AsSeen returns the files with folders and small files as they were first seen. The rest is as it is now.
func (j *Journal) AsSeen() fs.FS { return asSeen{j} }

type asSeen struct{ journal *Journal }

func (a asSeen) Stat(name string) (fs.FileInfo, error) {
	files, s, known := a.journal.recall(name)
	switch {
	case !known:
		return a.journal.Stat(name)
	case s.info != nil:
		return s.info, nil
	}
	if _, err := fs.Stat(files, name); err != nil {
		return nil, err // with any hint
	}
	return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
}

func (a asSeen) Open(name string) (fs.File, error) {
	if _, err := a.Stat(name); err != nil {
		return nil, err
	}
	switch _, s, _ := a.journal.recall(name); {
	case s.content != nil:
		return &heldFile{bytes.NewReader(s.content), s.info}, nil
	case s.entries != nil:
		return &mergedDir{name: name, info: s.info, unread: slices.Clone(s.entries)}, nil
	}
	return a.journal.Open(name)
}

// heldFile is a file whose content is in memory.
type heldFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f *heldFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *heldFile) Close() error               { return nil }
