package sim

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
)

// Shard is every Nth run of a study, from the Ith. The zero Shard is all of them.
type Shard struct{ Part, Of int }

// UnmarshalText reads I/N.
func (s *Shard) UnmarshalText(text []byte) error {
	first, second, _ := strings.Cut(string(text), "/")
	part, badPart := strconv.Atoi(strings.TrimSpace(first))
	of, badCount := strconv.Atoi(strings.TrimSpace(second))
	if badPart != nil || badCount != nil || part < 1 || part > of {
		return fmt.Errorf("a shard is I/N with I from 1 to N, such as 1/4, not %q", text)
	}
	*s = Shard{part, of}
	return nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Part, s.Of) }

// Size returns how many of a study's runs are the shard's.
func (s Shard) Size(runs int) int {
	if runs < s.run(1) {
		return 0
	}
	return (runs-s.run(1))/max(s.Of, 1) + 1
}

// run returns the number of the shard's nth run.
func (s Shard) run(n int) int { return max(s.Part, 1) + (n-1)*max(s.Of, 1) }

// shardFormat is one JSON object, which is written and read a run at a time: a shardHead's keys, "runs" and "complete".
var shardFormat = plain.FileFormat{Name: "shard", Key: "shard", Version: 1}

type shardHead struct {
	Version int    `json:"shard"`
	Part    int    `json:"part"`
	Of      int    `json:"of"`
	Study   *Study `json:"study"`
}

// ShardWriter writes a shard's file.
type ShardWriter struct {
	out       io.Writer
	due       int
	separator string
}

// NewShardWriter starts the file.
func NewShardWriter(out io.Writer, study *Study, shard Shard) (*ShardWriter, error) {
	head, err := json.Marshal(shardHead{shardFormat.Version, shard.Part, shard.Of, study})
	if err == nil {
		_, err = fmt.Fprintf(out, `%s,"runs":[`, head[:len(head)-1])
	}
	return &ShardWriter{out: out, due: shard.Size(study.Runs)}, err
}

// Add writes the next run, on a line of its own.
func (w *ShardWriter) Add(run Run) error {
	line, err := json.Marshal(run)
	if err == nil {
		_, err = fmt.Fprintf(w.out, "%s\n%s", w.separator, line)
	}
	w.due, w.separator = w.due-1, ","
	return err
}

// Close ends the file, and says in it whether it has all its runs.
func (w *ShardWriter) Close() error {
	_, err := fmt.Fprintf(w.out, "\n],\"complete\":%t}\n", w.due == 0)
	return err
}
