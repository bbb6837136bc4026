package match

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"slices"
)

// spoolSteps is how many steps are packed together: enough to compress well, and too few to hold up a frame.
const spoolSteps = 256

// reel is the steps of a replay. That must stay whole however long the match, so all but the latest
// are packed, at a few bytes each. Only its last step is ever changed in place.
type reel struct {
	packed *spool
	loose  []step
}

// spool is some steps as compressed JSON. It never changes, so reels share it.
type spool struct {
	before *spool
	total  int // of its steps and all before them
	data   []byte
}

func (s *spool) count() int {
	if s == nil {
		return 0
	}
	return s.total
}

func (r reel) count() int { return r.packed.count() + len(r.loose) }

func (r *reel) add(steps ...step) {
	r.loose = append(r.loose, steps...)
	if len(r.loose) < spoolSteps+MaxUndo { // what undo can reach stays loose
		return
	}
	if data, err := pack(r.loose[:spoolSteps]); err == nil { // otherwise they stay loose, and Record says why
		r.packed = &spool{r.packed, r.packed.count() + spoolSteps, data}
		r.loose = slices.Clone(r.loose[spoolSteps:])
	}
}

// cut returns a reel of the first so many steps, and the rest. Neither shares what may change with this one.
func (r reel) cut(count int) (first reel, rest []step, err error) {
	for r.packed != nil && count <= r.packed.total { // the last step of the first must be loose too
		steps, err := unpack(r.packed.data)
		if err != nil {
			return reel{}, nil, err
		}
		r = reel{r.packed.before, append(steps, r.loose...)}
	}
	count -= r.packed.count()
	return reel{r.packed, slices.Clone(r.loose[:count])}, slices.Clone(r.loose[count:]), nil
}

// all returns every step.
func (r reel) all() ([]step, error) {
	parts := [][]step{r.loose}
	for s := r.packed; s != nil; s = s.before {
		steps, err := unpack(s.data)
		if err != nil {
			return nil, err
		}
		parts = append(parts, steps)
	}
	slices.Reverse(parts)
	return slices.Concat(parts...), nil
}

func pack(steps []step) ([]byte, error) {
	var data bytes.Buffer
	writer, _ := flate.NewWriter(&data, flate.DefaultCompression) // the level is valid
	err := errors.Join(json.NewEncoder(writer).Encode(steps), writer.Close())
	return bytes.Clone(data.Bytes()), err
}

func unpack(data []byte) (steps []step, err error) {
	err = json.NewDecoder(flate.NewReader(bytes.NewReader(data))).Decode(&steps)
	return steps, err
}
