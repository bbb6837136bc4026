package luaapi

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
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

// disk is a player's save folder, with its writers and what the player has been told of them.
type disk struct {
	folder            *modfs.SaveFolder // nil if nothing is to outlast the session
	matches, profiles saves.Writer
	passed            chan *saves.Unusable // from the writers
	profile           keptProfile

	teller   *reloader
	failing  bool
	reported map[string]*Notice // by key, for a window that opens later
}

func newDisk(dir string, teller *reloader) *disk {
	const writers = 2
	d := &disk{passed: make(chan *saves.Unusable, writers), teller: teller, reported: map[string]*Notice{}}
	if dir != "" {
		d.folder = modfs.NewSaveFolder(dir)
	}
	return d
}

func (d *disk) slot(name string) saves.Slot { return saves.Slot{Folder: d.folder, Name: name} }

// err returns why saving fails, or nil.
func (d *disk) err() error {
	err := cmp.Or(d.matches.Err(), d.profiles.Err())
	if err == nil {
		return nil
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fmt.Errorf("%s: %w", d.folder.Dir(), err)
}

// pass notes a file that a writer found spoilt.
func (d *disk) pass(file *saves.Unusable) {
	select {
	case d.passed <- file:
	default: // the player has yet to hear of the last
	}
}

func (d *disk) close() {
	d.matches.Close()
	d.profiles.Close()
	if err := d.err(); err != nil {
		d.teller.tell(diskNotice, &Notice{Level: Warning, Title: "The latest play could not be saved.", Lines: []NoticeLine{{Text: err.Error()}}})
		d.failing = true
	}
	d.tellTrouble()
}

// tellTrouble says once that saving fails, and once that it works again.
func (d *disk) tellTrouble() {
	for len(d.passed) > 0 {
		d.tellUnusable(<-d.passed, false)
	}
	err := d.err()
	if d.failing == (err != nil) {
		return
	}
	if d.failing = err != nil; !d.failing {
		d.teller.tell(diskNotice, &Notice{Title: "Saving works again", Lifetime: infoLifetime})
		return
	}
	d.teller.tell(diskNotice, &Notice{
		Level: Warning, Title: "The game cannot be saved just now.", Lifetime: saveNoticeLifetime,
		Lines: []NoticeLine{{Text: err.Error()}, {Text: "Play goes on, and is saved as soon as it can be."}},
	})
}

// tellFound says once why a slot does not give what was last saved in it.
func (d *disk) tellFound(found saves.Found) {
	d.tellUnusable(found.Unusable, found.Content != nil)
	if key := unusableNotice + found.Later; found.Later != "" && d.reported[key] == nil {
		d.report(key, &Notice{
			Level: Warning, Title: "A saved file that could not be used works again.", Lifetime: saveNoticeLifetime,
			Lines: []NoticeLine{{Text: "What was saved meanwhile is in " + found.Later}, {Text: "To go on with that instead, move the earlier file away."}},
		})
	}
}

// tellUnusable reports a file once. It may be nil.
func (d *disk) tellUnusable(file *saves.Unusable, recovered bool) {
	if file == nil || d.reported[unusableNotice+file.Path] != nil {
		return
	}
	notice := &Notice{
		Level: Warning, Title: "A saved file cannot be used, and has been left as it is.", Lifetime: saveNoticeLifetime,
		Lines: append([]NoticeLine{{Text: file.Path}}, d.teller.problemLines(report.ProblemsOf(file.Err))...),
	}
	if recovered {
		notice.Lines = append(notice.Lines, NoticeLine{Text: "The save before it takes its place."})
	}
	d.report(unusableNotice+file.Path, notice)
}

// tellMisfits says what of a resumed match the present mods lack.
func (d *disk) tellMisfits(warnings []report.Problem) {
	if len(warnings) > 0 {
		d.report(misfitNotice, &Notice{
			Level: Warning, Title: "The mods have changed since this match was saved.",
			Lines: d.teller.problemLines(warnings), Lifetime: saveNoticeLifetime,
		})
	}
}

func (d *disk) report(key string, notice *Notice) {
	d.reported[key] = notice
	d.teller.tell(key, notice)
}

// showReported puts up in a new window what was reported before it opened.
func (d *disk) showReported(game *Game) {
	for _, key := range slices.Sorted(maps.Keys(d.reported)) {
		game.Show(key, *d.reported[key])
	}
}
