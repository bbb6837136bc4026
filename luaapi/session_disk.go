package luaapi

import (
	"cmp"
	"errors"
	"io/fs"
	"time"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/engine/saves"
)

// The keys of the notices about saves. An unusable file's is followed by its path.
const (
	diskNotice     = "disk"
	misfitNotice   = "misfit"
	unusableNotice = "unusable "
)

const saveNoticeLifetime = 15 * time.Second

// disk is a session's save folder, with its writers and what the player has been told of them.
type disk struct {
	folder            *modfs.SaveFolder // nil if nothing is to outlast the session
	matches, profiles saves.Writer
	passed            chan *saves.Unusable // from the writers

	failing  bool
	reported map[string]*Notice // by key, for a window that opens later
}

func newDisk(dir string) *disk {
	const writers = 2
	d := &disk{passed: make(chan *saves.Unusable, writers), reported: map[string]*Notice{}}
	if dir != "" {
		d.folder = modfs.NewSaveFolder(dir)
	}
	return d
}

func (d *disk) slot(name string) saves.Slot { return saves.Slot{Folder: d.folder, Name: name} }

// pass notes a file that a writer found spoilt.
func (d *disk) pass(file *saves.Unusable) {
	select {
	case d.passed <- file:
	default: // the player has yet to hear of the last
	}
}

func (s *Session) closeDisk() {
	s.saveMatch()
	s.disk.matches.Close()
	s.disk.profiles.Close()
	s.tellDisk()
}

// tellDisk says once that saving fails, and once that it works again.
func (s *Session) tellDisk() {
	d := s.disk
	for len(d.passed) > 0 {
		s.tellUnusable(<-d.passed, false)
	}
	err := cmp.Or(d.matches.Err(), d.profiles.Err())
	if d.failing == (err != nil) {
		return
	}
	if d.failing = err != nil; !d.failing {
		s.reloader.tell(diskNotice, &Notice{Title: "Saving works again", Lifetime: infoLifetime})
		return
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	s.reloader.tell(diskNotice, &Notice{
		Level: Warning, Title: "The game cannot be saved just now.", Lifetime: saveNoticeLifetime,
		Lines: []NoticeLine{{Text: d.folder.Dir() + ": " + err.Error()}, {Text: "Play goes on, and is saved as soon as it can be."}},
	})
}

// tellUnusable reports a file once. It may be nil.
func (s *Session) tellUnusable(file *saves.Unusable, recovered bool) {
	if file == nil || s.disk.reported[unusableNotice+file.Path] != nil {
		return
	}
	notice := &Notice{
		Level: Warning, Title: "A saved file cannot be used, and has been left as it is.", Lifetime: saveNoticeLifetime,
		Lines: append([]NoticeLine{{Text: file.Path}}, s.reloader.problemLines(report.ProblemsOf(file.Err))...),
	}
	if recovered {
		notice.Lines = append(notice.Lines, NoticeLine{Text: "The save before it takes its place."})
	}
	s.report(unusableNotice+file.Path, notice)
}

// tellMisfits says what of a resumed match the present mods lack.
func (s *Session) tellMisfits(warnings []report.Problem) {
	if len(warnings) > 0 {
		s.report(misfitNotice, &Notice{
			Level: Warning, Title: "The mods have changed since this match was saved.",
			Lines: s.reloader.problemLines(warnings), Lifetime: saveNoticeLifetime,
		})
	}
}

func (s *Session) report(key string, notice *Notice) {
	s.disk.reported[key] = notice
	s.reloader.tell(key, notice)
}
