package memgame_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"runtime"
	"testing"
	"time"

	"example.com/memgame"
	"example.com/memgame/internal/engine"
	"example.com/memgame/internal/oracle"
	"example.com/memgame/internal/testctx"
)

var benchTurn = flag.Int("turn", 0, "the turn that BenchmarkTurnN and BenchmarkCancel play to")

func BenchmarkTurn2020(b *testing.B) { benchmarkTurn(b, 2020) }
func BenchmarkTurn30M(b *testing.B)  { benchmarkTurn(b, partTwo) }

func BenchmarkTurnN(b *testing.B) {
	if *benchTurn < 10 {
		b.Skip("needs -turn, from 10 up")
	}
	benchmarkTurn(b, *benchTurn)
}

// BenchmarkLastSpoken asks about every number that could have been spoken by turn
// 30M. Compare it with BenchmarkTurn30M/AdvanceTo, which plays that game.
func BenchmarkLastSpoken(b *testing.B) {
	g := memgame.NewGame(0, 3, 6)
	if _, err := g.AdvanceTo(partTwo - 1); err != nil {
		b.Fatal(err)
	}
	g.Next() // so that the game has played ahead
	for b.Loop() {
		for number := range partTwo {
			g.LastSpoken(number)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/partTwo, "ns/number")
}

// BenchmarkCancel shows the longest that NthContext can take to return after a cancel.
// That is the wait for its next check of the context, and then the time to unmap its
// tables.
func BenchmarkCancel(b *testing.B) {
	b.Run("LateInTheGame", func(b *testing.B) {
		benchmarkCancel(b, []int{0, 3, 6}, cmp.Or(*benchTurn, partTwo))
	})
	b.Run("LongStart", func(b *testing.B) {
		start := oracle.FarStart(8_000_000)
		benchmarkCancel(b, start, len(start)+1)
	})
	b.Run("ScatteredStart", func(b *testing.B) {
		// This case is cancelled early, so a far turn costs no time. The checks of the
		// start are counted in a short game, since they do not depend on its numbers.
		const count = 5000
		n := cmp.Or(*benchTurn, 1_000_000_000)
		checks := countChecks(b, make([]int, count), count+1)
		benchmarkCancelAt(b, oracle.ScatteredStart(count, n), n, checks+1)
	})
}

// benchmarkCancel plays to turn n, and cancels near the last check.
func benchmarkCancel(b *testing.B, start []int, n int) {
	checks := countChecks(b, start, n)
	benchmarkCancelAt(b, start, n, checks-checks/1000) // the count varies a little with the hash's seed
}

// benchmarkCancelAt times the wait before each check, and cancels at the given one.
func benchmarkCancelAt(b *testing.B, start []int, n, last int) {
	var longestWait, unmapping time.Duration
	for b.Loop() {
		checked := time.Now()
		ctx := testctx.Watch(func(check int) bool {
			longestWait = max(longestWait, time.Since(checked))
			checked = time.Now()
			return check == last
		})
		if _, err := memgame.NthContext(ctx, start, n); !errors.Is(err, context.Canceled) {
			b.Fatalf("got %v, want context.Canceled", err)
		}
		unmapping = max(unmapping, time.Since(checked))
	}
	b.ReportMetric(1000*longestWait.Seconds(), "wait-ms")
	b.ReportMetric(1000*unmapping.Seconds(), "unmap-ms")
}

// benchmarkTurn plays 0,3,6 to turn n in each way. Its MiB/game counts both the
// heap, garbage included, and the mapped tables that -benchmem cannot see.
func benchmarkTurn(b *testing.B, n int) {
	start := []int{0, 3, 6}
	file := writeFile(b, "0,3,6\n")
	ctx := b.Context()
	ways := []struct {
		name string
		maps bool
		play func() (int, error)
	}{
		{"MemoryNumberGame", true, func() (int, error) { return memgame.MemoryNumberGame(file, n) }},
		{"Nth", true, func() (int, error) { return memgame.Nth(start, n) }},
		{"NthContext", true, func() (int, error) { return memgame.NthContext(ctx, start, n) }},
		{"AdvanceTo", false, func() (int, error) { return memgame.NewGame(start...).AdvanceTo(n) }},
		{"Steps", false, func() (int, error) { return playBySteps(memgame.NewGame(start...), n) }},
		{"Next", false, func() (int, error) { return playByNext(memgame.NewGame(start...), n) }},
		{"Play", false, func() (int, error) { return playByPlay(memgame.NewGame(start...), n) }},
		{"GrownSteps", false, func() (int, error) { return playBySteps(grown(start, n), n) }},
		{"GrownNext", false, func() (int, error) { return playByNext(grown(start, n), n) }},
		{"GrownPlay", false, func() (int, error) { return playByPlay(grown(start, n), n) }},
		{"PlainSlice", false, func() (int, error) { return oracle.Plain(start, n), nil }},
		{"Map", false, func() (last int, _ error) {
			for last = range oracle.Turns(start, n) {
			}
			return last, nil
		}},
	}
	for _, way := range ways {
		b.Run(way.name, func(b *testing.B) {
			var mapped uint64
			if way.maps {
				mapped = mappedBytes(b, start, n)
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				if _, err := way.play(); err != nil {
					b.Fatal(err)
				}
			}
			runtime.ReadMemStats(&after)
			heap := float64(after.TotalAlloc-before.TotalAlloc) / float64(b.N)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(n), "ns/turn")
			b.ReportMetric((heap+float64(mapped))/(1<<20), "MiB/game")
		})
	}
}

// grown returns a game with room for n turns.
func grown(start []int, n int) *memgame.Game {
	g := memgame.NewGame(start...)
	g.Grow(n)
	return g
}

func playBySteps(g *memgame.Game, n int) (number int, err error) {
	const step = 100_000
	for g.Turn() < n && err == nil {
		number, err = g.AdvanceTo(g.Turn() + min(step, n-g.Turn()))
	}
	return number, err
}

func playByNext(g *memgame.Game, n int) (number int, err error) {
	for range n {
		number = g.Next()
	}
	return number, nil
}

func playByPlay(g *memgame.Game, n int) (int, error) {
	for turn, number := range g.Play() {
		if turn == n {
			return number, nil
		}
	}
	return 0, memgame.ErrTurnRange
}

// mappedBytes plays as Nth does, and returns what that took outside the heap.
func mappedBytes(b *testing.B, start []int, n int) uint64 {
	_, mapped, err := engine.Nth(b.Context(), new(engine.Spares[uint32]), start, n)
	if err != nil {
		b.Fatal(err)
	}
	return mapped
}
