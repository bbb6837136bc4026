package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	progressPeriod = 200 * time.Millisecond
	// progressColumns fits the usual terminal. The line is padded, not erased, as not every terminal takes escapes.
	progressColumns = 79
	barColumns      = 24
)

// progress draws a bar on standard error, if that is a terminal.
type progress struct {
	done atomic.Int64
	stop func()
}

func startProgress(interrupt context.Context, c *console, total int) *progress {
	p := &progress{stop: func() {}}
	if stream, _ := c.stderr.(io.Reader); !isTerminal(stream) {
		return p
	}
	stopped, started := make(chan struct{}), time.Now()
	var drawing sync.WaitGroup
	drawing.Go(func() {
		draw := func(line string) { fmt.Fprintf(c.stderr, "\r%-*.*s\r", progressColumns, progressColumns, line) }
		defer draw("")
		for ticks := time.Tick(progressPeriod); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
			}
			if interrupt.Err() != nil {
				draw("Finishing the runs under way; Ctrl-C again gives up.")
			} else {
				draw(progressLine(int(p.done.Load()), total, time.Since(started)))
			}
		}
	})
	p.stop = func() {
		close(stopped)
		drawing.Wait()
	}
	return p
}

func progressLine(done, total int, elapsed time.Duration) string {
	filled := barColumns * done / max(total, 1)
	line := fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", barColumns-filled), done, total)
	if done == 0 {
		return line
	}
	rate := float64(done) / elapsed.Seconds()
	left := time.Duration(math.Ceil(float64(total-done)/rate)) * time.Second
	return fmt.Sprintf("%s  %.1f runs/s  %v left", line, rate, left)
}
