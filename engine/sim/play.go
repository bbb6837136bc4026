package sim

import (
	"context"
	"iter"
	"sync"
	"time"
)

const (
	// maxFailures is how many failed matches get a replay, and a place in a Report.
	maxFailures = 10
	// lead is how many runs each job may finish while an earlier one goes on. It bounds the memory that they wait in.
	lead = 256
	// grace is how long the runs under way get to finish after an interrupt.
	grace = 2 * time.Second
)

// Config says how to play a study.
type Config struct {
	Jobs  int
	Shard Shard
	// Census fills in each Outcome's, and Replays gives the first failures a Replay. Both take time.
	Census, Replays bool
	// Open loads a version for one goroutine. Several may call it at once.
	Open func(version int) (Table, error)
}

// Play yields the shard's runs in order. A run that fails is yielded like any other; an error is Open's, and the last.
//
// Once ctx is done no run starts, and those under way are waited for: to keep only the ones that had ended would favour short runs.
// If one outlasts the wait, those after it are dropped with it.
func Play(ctx context.Context, study *Study, config Config) iter.Seq2[Run, error] {
	return func(yield func(Run, error) bool) {
		playing, abandon := context.WithCancel(context.WithoutCancel(ctx))
		defer abandon()
		defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, abandon) })()

		jobs := min(config.Jobs, config.Shard.Size(study.Runs))
		q := &queue{shard: config.Shard, last: study.Runs, started: make(chan chan played, lead*jobs)}
		var working sync.WaitGroup
		for range jobs {
			working.Go(func() {
				w := newWorker(study, config)
				defer w.close()
				for number, done := q.take(ctx, playing); done != nil; number, done = q.take(ctx, playing) {
					done <- w.play(playing, number)
				}
			})
		}
		go func() {
			working.Wait()
			close(q.started)
		}()

		recorder := newWorker(study, config)
		defer recorder.close()
		for done := range q.started {
			select {
			case p := <-done:
				if p.err == nil && config.Replays {
					recorder.record(playing, p.run)
				}
				if playing.Err() != nil || !yield(p.run, p.err) || p.err != nil {
					return
				}
			case <-playing.Done():
				return
			}
		}
	}
}

type played struct {
	run Run
	err error
}

// queue hands out the runs' numbers, and keeps the places for their results in that order.
type queue struct {
	sync.Mutex
	shard       Shard
	taken, last int
	started     chan chan played
}

// take returns the next run and where its result goes, or nil once there is none or a context is done.
func (q *queue) take(wanted, playing context.Context) (number int, done chan played) {
	q.Lock()
	defer q.Unlock()
	if q.taken == q.shard.Size(q.last) || wanted.Err() != nil || playing.Err() != nil {
		return 0, nil
	}
	done = make(chan played, 1)
	select {
	case q.started <- done:
		q.taken++
		return q.shard.run(q.taken), done
	case <-playing.Done():
		return 0, nil
	}
}
