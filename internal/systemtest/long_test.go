package systemtest

import (
	"flag"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/memgame"
	"example.com/memgame/internal/oracle"
)

var long = flag.Bool("long", false, "run the tests that take minutes and gigabytes")

func needLong(t *testing.T) {
	if !*long {
		t.Skip("needs -long")
	}
}

// A gap is the distance from zero number Zero of Van Eck's sequence to the next.
type gap struct{ Zero, Length int }

// recordGaps are the records from a length of 24 up (OEIS A171887 and A171888).
var recordGaps = []gap{{2594742, 24}, {3888902, 27}, {91859035, 28}, {92411466, 29}}

// checkRecordGaps checks the records up to the given turn.
func checkRecordGaps(t *testing.T, last int, want []gap) {
	var got []gap
	var g memgame.Game
	zeros, previous, record := 0, 0, 23
	for turn, number := range g.Play() {
		if number == 0 {
			if turn-previous > record {
				record = turn - previous
				got = append(got, gap{zeros, record})
			}
			zeros, previous = zeros+1, turn
		}
		if turn == last {
			break
		}
	}
	if diff := cmp.Diff(want, got); diff != "" || previous != last {
		t.Errorf("the last zero is on turn %d, want %d; records (-want +got):\n%s", previous, last, diff)
	}
}

func TestZeroGaps(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	checkRecordGaps(t, 32_381_775, recordGaps[:2])
}

func TestLongZeroGaps(t *testing.T) {
	needLong(t)
	checkRecordGaps(t, 851_764_847, recordGaps)
}

func TestLongBillion(t *testing.T) {
	needLong(t)
	start, n := []int{0, 3, 6}, 1_000_000_000
	got, err := memgame.Nth(start, n)
	if want := oracle.Plain(start, n); err != nil || got != want {
		t.Errorf("got %d, %v; want %d", got, err, want)
	}
	t.Logf("turn %d speaks %d", n, got)
}

// This turn speaks the first number of 32 bits in Van Eck's sequence (OEIS A358258 and
// A358259). It is the only published check of a turn and a number above 2³¹.
func TestLongFirstNumberOf32Bits(t *testing.T) {
	needLong(t)
	var turn, want int64 = 2_165_421_369, 2_152_693_259
	if turn > memgame.MaxTurn {
		t.Skip("needs a 64-bit int")
	}
	got, err := memgame.Nth([]int{0}, int(turn))
	if err != nil || int64(got) != want {
		t.Errorf("got %d, %v; want %d", got, err, want)
	}
}
