package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hotdeck/engine/sim/stats"
	"hotdeck/engine/world"
)

// ShardReader reads a shard's file. Its errors start with the file's name.
type ShardReader struct {
	name    string
	study   *Study
	shard   Shard
	decoder *json.Decoder
	read    int // runs
}

// NewShardReader reads up to the first run. The file may be UTF-16, as PowerShell's > makes it.
func NewShardReader(name string, file io.Reader) (*ShardReader, error) {
	r := &ShardReader{name: name, decoder: json.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))}
	keys, err := r.readHead()
	if err != nil && (keys[shardFormat.Key] != nil || endsEarly(err)) {
		return nil, r.damaged(err)
	}
	var head shardHead
	known, _ := json.Marshal(keys) // they have just been read as JSON
	if err := shardFormat.Read(known, &head); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r.study, r.shard = head.Study, Shard{head.Part, head.Of}
	if s := r.study; s == nil || s.Runs < 1 || s.Seats < 1 || s.Seats > world.MaxSeats || len(s.Versions) == 0 || head.Part < 1 || head.Part > head.Of {
		return nil, r.damaged(errors.New("it does not say what was played"))
	}
	return r, nil
}

// readHead returns the keys that come before "runs", and enters that list.
func (r *ShardReader) readHead() (map[string]json.RawMessage, error) {
	keys := map[string]json.RawMessage{}
	for err := r.expect(json.Delim('{')); ; {
		var token json.Token
		if err == nil {
			token, err = r.decoder.Token()
		}
		key, isKey := token.(string)
		switch {
		case err != nil:
			return keys, err
		case !isKey:
			return keys, errors.New("it has no runs")
		case key == "runs":
			return keys, r.expect(json.Delim('['))
		}
		var value json.RawMessage
		if err = r.decoder.Decode(&value); err == nil {
			keys[key] = value
		}
	}
}

func (r *ShardReader) expect(tokens ...json.Token) error {
	for _, want := range tokens {
		if got, err := r.decoder.Token(); err != nil {
			return err
		} else if got != want {
			return fmt.Errorf("it has %v where %v should be", got, want)
		}
	}
	return nil
}

func (r *ShardReader) next() (run Run, _ error) {
	if !r.decoder.More() {
		if err := r.expect(json.Delim(']'), "complete", false); err != nil {
			return run, r.damaged(err)
		}
		return run, fmt.Errorf("%s: shard %v was interrupted after %d of its %d runs: play it again", r.name, r.shard, r.read, r.shard.Size(r.study.Runs))
	}
	if err := r.decoder.Decode(&run); err != nil {
		return run, r.damaged(err)
	}
	if r.read++; run.Number != r.shard.run(r.read) {
		return run, r.damaged(fmt.Errorf("it has run %d where run %d should be", run.Number, r.shard.run(r.read)))
	}
	if !r.study.fits(run) {
		return run, r.damaged(fmt.Errorf("run %d does not fit the game", run.Number))
	}
	return run, nil
}

// finish checks what follows the last run.
func (r *ShardReader) finish() error {
	if err := r.expect(json.Delim(']'), "complete", true, json.Delim('}')); err != nil {
		return r.damaged(err)
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: more follows the end of shard %v: give each shard a file of its own", r.name, r.shard)
	}
	return nil
}

func (r *ShardReader) damaged(cause error) error {
	if endsEarly(cause) {
		return fmt.Errorf("%s: the shard is cut short, as if its job failed or is still running", r.name)
	}
	return fmt.Errorf("%s: the shard is damaged: %w", r.name, cause)
}

func endsEarly(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// fits reports whether a run that was read has only seats, metrics and definitions that the study has.
func (s *Study) fits(run Run) bool {
	within := func(list []int, least, most int) bool {
		return len(list) == 0 || slices.Min(list) >= least && slices.Max(list) <= most
	}
	return slices.EqualFunc(run.Outcomes, s.Versions, func(o Outcome, version Version) bool {
		metrics := len(version.Metrics)
		if o.Failed() {
			metrics = 0
		}
		return len(o.Metrics) == metrics && len(o.Held) <= s.Seats && within(o.Winners, 1, s.Seats) &&
			within(slices.Concat(o.Offered, o.Taken, o.Triggered, slices.Concat(o.Held...)), 0, len(version.Definitions)-1) &&
			!slices.ContainsFunc(o.Metrics, func(value *float64) bool { return value != nil && math.Abs(*value) > stats.Largest })
	})
}
