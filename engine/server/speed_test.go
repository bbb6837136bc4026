package server_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"hotdeck/engine/client"
)

// BenchmarkMatches plays 200 matches of Dou Dizhu at once, each by three clients over loopback, with every action synced
// to the disk. The memory is that of the whole process, so it includes the clients'.
func BenchmarkMatches(b *testing.B) {
	for name, thought := range map[string]time.Duration{"paced": time.Second, "flat-out": 0} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				playAtOnce(b, 200, thought)
			}
		})
	}
}

func playAtOnce(b *testing.B, matches int, thought time.Duration) {
	s := serve(b, func(s *site) { s.mod, s.options.Bot, s.options.Tables = "doudizhu", "random", matches })
	defer s.Close()
	before := memoryInUse()
	tables := make([][]*guest, matches)
	for i := range 3 * matches {
		tables[i/3] = append(tables[i/3], s.join(client.Options{}))
	}
	began, replies := time.Now(), make([][]time.Duration, matches)
	var playing sync.WaitGroup
	for i, seats := range tables {
		playing.Go(func() { replies[i] = playOut(b, seats, thought) })
	}
	playing.Wait()
	took, memory := time.Since(began), memoryInUse()-before

	for i, seats := range tables {
		s.wantNoneLost(seats, len(replies[i]))
	}
	all := slices.Sorted(slices.Values(slices.Concat(replies...)))
	b.ReportMetric(float64(len(all)), "actions")
	b.ReportMetric(float64(len(all))/took.Seconds(), "actions/s")
	b.ReportMetric(all[len(all)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(memory/float64(matches)/(1<<20), "MiB/match")
}

// playOut has each seat act in turn, after thinking for so long on average, and returns how long each reply took.
func playOut(b *testing.B, seats []*guest, thought time.Duration) (replies []time.Duration) {
	for state := seats[2].State(); state.View.Result == nil; {
		time.Sleep(rand.N(2*thought + 1))
		seat, asked := seats[state.View.Turn-1], time.Now()
		if err := seat.Auto(context.Background()); err != nil {
			b.Error(err)
			break
		}
		state, replies = seat.State(), append(replies, time.Since(asked))
	}
	return replies
}

// wantNoneLost checks that each acknowledged action is on the disk, and was told to every seat once.
func (s *site) wantNoneLost(seats []*guest, actions int) {
	number := seats[0].State().Table
	if stored := s.stored(fmt.Sprintf("table-%d.json", number)).Revision - 1; stored != actions { // the start is one
		s.Errorf("table %d has %d of %d actions on the disk", number, stored, actions)
	}
	for _, seat := range seats {
		seat.await("the result", func(state client.State) bool { return state.View.Result != nil })
		told := slices.DeleteFunc(namesOf(seat.Events()), func(name string) bool { return name != "bid" && name != "played" && name != "passed" })
		if len(told) != actions {
			s.Errorf("a seat of table %d was told of %d of %d actions", number, len(told), actions)
		}
	}
}

func memoryInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse + stats.StackInuse)
}
