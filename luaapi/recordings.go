package luaapi

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/internal/terminal"
)

const (
	// recordingsFolder is the part of a save folder that has the replays which the host keeps.
	recordingsFolder = "recordings"
	// maxRecordings is how many it keeps of each kind.
	maxRecordings = 10
)

// The kinds, by the names that the host gives. A file that has been renamed is the player's, and stays.
var (
	errorRecordings = regexp.MustCompile(`^error-[0-9a-f]{8}\.json$`)
	matchRecordings = regexp.MustCompile(`^match-\d{8}-\d{6}-[0-9a-f]{4}\.json$`)
)

// keepRecording writes a replay, removes the oldest of its kind, and returns its path.
func keepRecording(folder *modfs.SaveFolder, name string, kind *regexp.Regexp, recorded []byte) (string, error) {
	file := path.Join(recordingsFolder, name)
	if err := cmp.Or(folder.MkdirAll(recordingsFolder), folder.WriteFile(file, append(recorded, '\n'))); err != nil {
		return "", err
	}
	var others []fs.FileInfo
	entries, _ := fs.ReadDir(folder, recordingsFolder) // a failure leaves a few too many
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && entry.Name() != name && kind.MatchString(entry.Name()) {
			others = append(others, info)
		}
	}
	slices.SortFunc(others, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range others[min(len(others), maxRecordings-1):] {
		_ = folder.Remove(path.Join(recordingsFolder, old.Name())) // likewise
	}
	return filepath.Abs(filepath.Join(folder.Dir(), file))
}

// keepFault writes the replay of an error in the rules, and returns what to tell of that: nothing for any other error.
// The file is named after the message, so a repeat takes its place.
func (m *Mod) keepFault(folder *modfs.SaveFolder, failure error) []NoticeLine {
	fault, ok := errors.AsType[*match.Fault](failure)
	if !ok || folder == nil {
		return nil
	}
	recorded, err := fault.Record()
	if err != nil {
		return nil // the match keeps no history
	}
	sum := sha256.Sum256([]byte(fault.Error()))
	file, err := keepRecording(folder, fmt.Sprintf("error-%x.json", sum[:4]), errorRecordings, recorded)
	if err != nil {
		return []NoticeLine{{Text: "A replay of this error could not be written: " + err.Error()}}
	}
	if m.options.Packed {
		return []NoticeLine{{Text: "The game's author can see it again in " + file}}
	}
	return []NoticeLine{{Text: "To see it again: " + m.replayCommand(file)}}
}

// keepSetupFault is keepFault for an error that leaves no match to tell it at. It adds its words to the error.
func (s *Session) keepSetupFault(err error) error {
	if lines := s.reloader.mod.keepFault(s.disk.folder, err); lines != nil {
		return fmt.Errorf("%w\n%s", err, lines[0].Text)
	}
	return err
}

// keepMatch writes the replay of a player's match that is over or is being left, if it has changed since the last.
func (s *Session) keepMatch() {
	a := &s.autosave
	if a.slot == "" || !a.acted || s.disk.folder == nil || a.recorded == s.match.Revision() {
		return
	}
	if a.recording != "" && s.bench.inThePast() { // or a step back would cut short the replay of a finished match
		return
	}
	recorded, err := s.match.Record()
	if a.recorded = s.match.Revision(); err != nil {
		return // the setup is still asking
	}
	sum := sha256.Sum256(recorded)
	a.recording = cmp.Or(a.recording, fmt.Sprintf("match-%s-%x.json", time.Now().Format("20060102-150405"), sum[:2]))
	if _, err = keepRecording(s.disk.folder, a.recording, matchRecordings, recorded); err != nil && s.disk.err() == nil {
		s.reloader.tell(otherNotice, &Notice{
			Level: Warning, Title: "The match's replay could not be kept.", Lifetime: warningLifetime,
			Lines: s.reloader.problemLines(report.ProblemsOf(err)),
		})
	}
}

// LatestReplay returns the path of the newest replay that the game's save folder keeps, of a match or an error.
func (m *Mod) LatestReplay() (string, error) {
	dir, err := m.SaveDir()
	if err != nil {
		return "", err
	}
	var latest fs.FileInfo
	entries, _ := fs.ReadDir(modfs.NewSaveFolder(dir), recordingsFolder) // there is no folder until there is a replay
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && path.Ext(entry.Name()) == ".json" && (latest == nil || info.ModTime().After(latest.ModTime())) {
			latest = info
		}
	}
	if dir = filepath.Join(dir, recordingsFolder); latest == nil {
		return "", fmt.Errorf("%s has no replay yet in %s", m.Name(), dir)
	}
	return filepath.Join(dir, latest.Name()), nil
}

// replayCommand returns the command line that plays a replay with this very mod and its add-ons.
func (m *Mod) replayCommand(file string) string {
	root := m.set.Root
	words := []string{"runner", "replay", file, cmp.Or(root.Path(), root.Name)}
	for _, mod := range m.set.Mods {
		if mod.Source != root && mod.Path() != "" {
			words = append(words, "--with", mod.Path())
		}
	}
	return terminal.Command(words...)
}
