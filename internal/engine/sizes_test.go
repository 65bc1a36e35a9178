package engine

import "testing"

// A wrong count gives the right answer more slowly, so no other test would notice it.
// TestFlatGamesEndWhereDocumented has the turn before the first here.
func TestSmallNumbersOfNth(t *testing.T) {
	tests := []struct{ n, mapped, onHeap int }{
		{524_289, 393_216, 131_072},
		{1_048_576, 393_216, 131_072},
		{1_048_577, 2048, 2048},
		{30_000_000, 58_593, 58_593},
	}
	for _, tt := range tests {
		want := tt.onHeap
		if mapsTables {
			want = tt.mapped
		}
		var tab tables[uint32]
		tab.memory = new(memory)
		tab.growOnce(tt.n)
		if got := len(tab.small); got != want {
			t.Errorf("a game of %d turns has %d small numbers, want %d", tt.n, got, want)
		}
		tab.memory.release()
	}
}

func TestSmallNumbersOfAGame(t *testing.T) {
	tests := []struct{ n, want int }{
		{2020, 2020},
		{524_289, 131_072},
		{1_048_577, 131_072},
		{67_108_864, 131_072},
		{67_109_376, 131_073},
	}
	for _, tt := range tests {
		var g Game[uint32]
		g.Grow(tt.n)
		if got := len(g.shared.small); got != tt.want {
			t.Errorf("a Game with room for %d turns has %d small numbers, want %d", tt.n, got, tt.want)
		}
	}
}
