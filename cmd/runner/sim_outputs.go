package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"hotdeck/engine/sim"
	"hotdeck/engine/sim/present"
)

// runWriter takes each run as it comes.
type runWriter interface {
	Add(sim.Run) error
	Close() error
}

// simOutputs is the files that a simulation writes. Each is opened before the runs, and takes its name only when it is whole.
type simOutputs struct {
	streams []runWriter
	page    *draftFile

	mutex  sync.Mutex // a second interrupt discards the drafts at any time
	drafts []*draftFile
}

func (o *simOutputs) open(s *simCommand, c *console, source simSource) (err error) {
	taken := slices.Clone(source.files)
	create := func(path string) (*draftFile, error) {
		if slices.ContainsFunc(taken, func(other string) bool { return samePath(path, other) }) {
			return nil, wrongCall{fmt.Errorf("cannot write %s: this command already uses that file", path)}
		}
		draft, err := newDraftFile(path)
		if err != nil {
			return nil, wrongCall{fileError("write", path, err)}
		}
		o.mutex.Lock()
		defer o.mutex.Unlock()
		o.drafts, taken = append(o.drafts, draft), append(taken, path)
		return draft, nil
	}
	stream := func(path string, start func(io.Writer) (runWriter, error)) (err error) {
		out := c.stdout
		if path != "" && path != toStdout {
			if out, err = create(path); err != nil {
				return err
			}
		}
		writer, err := start(out)
		o.streams = append(o.streams, writer)
		return err
	}
	if s.Report != "" {
		o.page, err = create(s.Report)
	}
	if err == nil && s.CSV != "" {
		err = stream(s.CSV, func(out io.Writer) (runWriter, error) { return present.NewCSV(out, source.study, s.Shard) })
	}
	if err == nil && s.sharded() {
		err = stream(s.Out, func(out io.Writer) (runWriter, error) { return sim.NewShardWriter(out, source.study, s.Shard) })
	}
	return err
}

func samePath(a, b string) bool {
	first, _ := filepath.Abs(a) // with no working folder, nothing can be written anyway
	second, _ := filepath.Abs(b)
	return first == second
}

func (o *simOutputs) add(run sim.Run) error {
	for _, stream := range o.streams {
		if err := stream.Add(run); err != nil {
			return err
		}
	}
	return nil
}

func (o *simOutputs) finish(c *console, findings present.Findings) (err error) {
	for _, stream := range o.streams {
		err = cmp.Or(err, stream.Close())
	}
	if o.page != nil {
		err = cmp.Or(err, findings.WritePage(o.page))
	}
	if err != nil {
		return err
	}
	for _, draft := range o.drafts {
		if failed := draft.commit(); failed != nil {
			err = errors.Join(err, fileError("write", draft.path, failed))
		} else if findings.Partial {
			c.say("Wrote %s (partial)", draft.path)
		} else {
			c.say("Wrote %s", draft.path)
		}
	}
	return err
}

func (o *simOutputs) discard() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, draft := range o.drafts {
		draft.discard()
	}
}

var unsafeInFileName = regexp.MustCompile(`[^\pL\pN_.=-]+`)

// writeReplays returns the path of each, or "" where there is none.
func (s *simCommand) writeReplays(c *console, study *sim.Study, failures []sim.Failure) []string {
	paths := make([]string, len(failures))
	for i, failure := range failures {
		if failure.Replay == nil {
			continue
		}
		name := failure.Seed
		if mods := study.Versions[0].Mods; len(mods) > 0 {
			name = mods[0].ID + "-" + name
		}
		if failure.Version > 0 {
			name += fmt.Sprintf("-version%d", failure.Version+1)
		}
		path := filepath.Join(s.Failures, unsafeInFileName.ReplaceAllString(name, "_")+".json")
		err := os.MkdirAll(s.Failures, 0o777)
		if err == nil {
			err = writeWhole(path, func() ([]byte, error) { return failure.Replay, nil })
		}
		if err != nil {
			c.say("%v", fileError("write", path, err))
			continue
		}
		paths[i] = path
	}
	return paths
}
