package memgame_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"example.com/memgame"
	"example.com/memgame/internal/engine"
	"example.com/memgame/internal/oracle"
	"example.com/memgame/internal/testctx"
)

var benchTurn = flag.Int("turn", 0, "the turn that BenchmarkTurnN and BenchmarkCancel play to")

// BenchmarkTurn2020 changes the start for each game, as a survey of starts would. If it
// played one short game again and again, the processor would learn its branches.
func BenchmarkTurn2020(b *testing.B) {
	var starts [][]int
	for i := range 1000 {
		starts = append(starts, []int{i / 100, i / 10 % 10, i % 10})
	}
	benchmarkTurn(b, 2020, starts...)
}

func BenchmarkTurn30M(b *testing.B) { benchmarkTurn(b, partTwo, []int{0, 3, 6}) }

func BenchmarkTurnN(b *testing.B) {
	if *benchTurn < 10 {
		b.Skip("needs -turn, from 10 up")
	}
	benchmarkTurn(b, *benchTurn, []int{0, 3, 6})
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

// A source is where a way of playing gets the tables of a long game.
type source int

const (
	goHeap source = iota
	system
	lastGame
)

// benchmarkTurn plays to turn n in each way, and takes the starts in rotation. Its MiB/game
// counts both the heap, garbage included, and the mapped tables that -benchmem cannot see.
// It is rounded to about a KiB, so that a game that allocates next to nothing shows 0.
func benchmarkTurn(b *testing.B, n int, starts ...[]int) {
	var files []string
	for _, start := range starts {
		files = append(files, writeFile(b, fmt.Sprintln(start)))
	}
	ctx := b.Context()
	var kept memgame.Game
	reset := func(i int) *memgame.Game {
		kept.Reset(starts[i]...)
		return &kept
	}
	var reused []uint32
	ways := []struct {
		name string
		from source
		play func(i int) (int, error) // plays starts[i]
	}{
		{"MemoryNumberGame", system, func(i int) (int, error) { return memgame.MemoryNumberGame(files[i], n) }},
		{"Nth", system, func(i int) (int, error) { return memgame.Nth(starts[i], n) }},
		{"NthContext", system, func(i int) (int, error) { return memgame.NthContext(ctx, starts[i], n) }},
		{"AdvanceTo", goHeap, func(i int) (int, error) { return memgame.NewGame(starts[i]...).AdvanceTo(n) }},
		{"Steps", goHeap, func(i int) (int, error) { return playBySteps(memgame.NewGame(starts[i]...), n) }},
		{"Next", goHeap, func(i int) (int, error) { return playByNext(memgame.NewGame(starts[i]...), n) }},
		{"Play", goHeap, func(i int) (int, error) { return playByPlay(memgame.NewGame(starts[i]...), n) }},
		{"GrownSteps", goHeap, func(i int) (int, error) { return playBySteps(grown(memgame.NewGame(starts[i]...), n), n) }},
		{"GrownNext", goHeap, func(i int) (int, error) { return playByNext(grown(memgame.NewGame(starts[i]...), n), n) }},
		{"GrownPlay", goHeap, func(i int) (int, error) { return playByPlay(grown(memgame.NewGame(starts[i]...), n), n) }},
		{"ResetNext", lastGame, func(i int) (int, error) { return playByNext(reset(i), n) }},
		{"Map", goHeap, func(i int) (last int, _ error) {
			for last = range oracle.Turns(starts[i], n) {
			}
			return last, nil
		}},
		{"PlainSlice", goHeap, func(i int) (int, error) { return oracle.Plain(starts[i], n), nil }},
		{"ReusedSlice", lastGame, func(i int) (int, error) {
			reused = slices.Grow(reused[:0], n)[:n]
			clear(reused)
			return oracle.PlainOn(reused, starts[i]), nil
		}},
	}
	for _, way := range ways {
		b.Run(way.name, func(b *testing.B) {
			var mapped uint64
			switch way.from {
			case system:
				mapped = mappedBytes(b, starts[0], n)
			case lastGame: // so there must be one
				if _, err := way.play(0); err != nil {
					b.Fatal(err)
				}
			}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			i := 0
			for b.Loop() {
				if _, err := way.play(i); err != nil {
					b.Fatal(err)
				}
				i = (i + 1) % len(starts)
			}
			runtime.ReadMemStats(&after)
			heap := float64(after.TotalAlloc-before.TotalAlloc) / float64(b.N)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(n), "ns/turn")
			mib := (heap + float64(mapped)) / (1 << 20)
			b.ReportMetric(math.Round(mib*1000)/1000, "MiB/game")
		})
	}
}

// grown returns g, with room for n turns. It does not make the Game, which would then
// be on the heap, where the other ways have theirs on the stack.
func grown(g *memgame.Game, n int) *memgame.Game {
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
