package engine

import (
	"iter"
	"sync/atomic"

	"golang.org/x/exp/constraints"
)

const errCopied = "memgame: Game was copied, and another copy has played on"

// A Game hands out the turns of a game. Its tables are on the Go heap. Next plays
// ahead, at most to the next multiple of pieceLen, and later calls read those turns from
// the transcript. The zero Game plays the game that starts with 0.
type Game[T constraints.Unsigned] struct {
	turn   uint // the turns handed to the caller
	played uint // the engine's turn; 0 until the caller is past the start
	reach  uint // the engine's reach; reading it there could race with another copy

	start  *start
	shared *shared[T]
	claims uint64 // equal to shared.claims, unless another copy has played on

	ages transcript[T] // the ages found on the turns from turn-1 to played-1
}

// Copies of a Game have their own turn and transcript, but share the engine.
// The first copy to play on claims the engine. The others panic when they need it.
type shared[T constraints.Unsigned] struct {
	claims atomic.Uint64 // how often the engine has been claimed
	engine[T]
}

// Reset makes g an unplayed game that begins with a copy of numbers, which must not be
// empty. It keeps the tables, unless another copy has claimed them.
func (g *Game[T]) Reset(numbers []int) {
	if g.shared != nil && g.tryClaim() {
		e := &g.shared.engine
		e.clearGame(g.start.numbers, e.turn)
		e.rewind()
	} else {
		g.shared = nil
		g.claims = 0
		g.reach = 0
	}
	g.start = newStart(numbers) // a copy of g may still read the old one
	g.turn = 0
	g.played = 0 // so no age in the transcript counts
}

// tryClaim claims the engine, which must exist. It fails if another copy has played on.
func (g *Game[T]) tryClaim() bool {
	if !g.shared.claims.CompareAndSwap(g.claims, g.claims+1) {
		return false
	}
	g.claims++
	return true
}

// claim returns the engine, for g to play on.
func (g *Game[T]) claim() *engine[T] {
	if g.shared == nil {
		g.shared = new(shared[T])
	}
	if !g.tryClaim() {
		panic(errCopied)
	}
	return &g.shared.engine
}

// claimUpTo returns the engine, with room for g to play up to turn.
func (g *Game[T]) claimUpTo(turn int) *engine[T] {
	e := g.claim()
	e.grow(turn)
	g.reach = uint(e.reach)
	return e
}

// checkClaim panics if g could not claim the engine.
func (g *Game[T]) checkClaim() {
	if g.shared.claims.Load() != g.claims {
		panic(errCopied)
	}
}

// peek returns what read finds in the engine, without claiming it. Another copy
// may be playing on another goroutine. The first check keeps read away from tables
// that are being changed, and the second catches a change that began meanwhile.
func (g *Game[T]) peek(read func(*engine[T]) T) T {
	g.checkClaim()
	found := read(&g.shared.engine)
	g.checkClaim()
	return found
}

// Turn returns the count of turns handed to the caller.
func (g *Game[T]) Turn() int { return int(g.turn) }

// number returns the number spoken on the current turn, which must not be 0.
func (g *Game[T]) number() int {
	if g.played == 0 {
		return g.start.numbers[g.turn-1]
	}
	return int(g.ages[(g.turn-1)%pieceLen])
}

// needsEngine reports whether turn is past both the start and the turns played
// ahead. It gives the zero Game its start.
func (g *Game[T]) needsEngine(turn int) bool {
	if g.start == nil {
		g.start = newStart([]int{0})
	}
	return turn > len(g.start.numbers) && uint(turn) > g.played
}

// AdvanceTo plays up to turn and returns the number spoken on it. The turn must
// be positive, fit a T, and not be in the past.
func (g *Game[T]) AdvanceTo(turn int) int {
	if g.needsEngine(turn) {
		e := g.claimUpTo(turn)
		e.advance(g.start.numbers, turn)
		tell(&g.ages, e.turn-1, e.number)
		g.played = uint(turn)
	}
	g.turn = uint(turn)
	return g.number()
}

// Grow makes room for n more turns, or for as many as are left. n must not
// be negative.
func (g *Game[T]) Grow(n int) {
	turn := g.Turn() + min(n, lastTurn[T]()-g.Turn())
	if uint(turn) > g.reach && g.needsEngine(turn) {
		g.claimUpTo(turn)
	}
}

// Next returns the number spoken on the next turn. It panics after the last.
func (g *Game[T]) Next() int { return g.nextOr((*Game[T]).nextPiece) }

// nextOr reads the next turn from the transcript, or calls slow if it is not there.
// slow is a parameter because the compiler counts such a call as cheap. With a
// direct call, Next would be too large to inline.
func (g *Game[T]) nextOr(slow func(*Game[T]) int) int {
	turn := g.turn
	if turn >= g.played {
		return slow(g)
	}
	g.turn++
	return int(g.ages[turn%pieceLen])
}

// nextPiece plays one turn and, once past the start, the rest of its piece. In the
// first piece it plays ahead less, since the caller of a short game may soon stop.
func (g *Game[T]) nextPiece() int {
	if g.Turn() == lastTurn[T]() {
		panic("memgame: Next called after the game reached MaxTurn")
	}
	number := g.AdvanceTo(g.Turn() + 1)
	if g.played > 0 {
		e := g.claim()
		worthPlaying := max(g.played, firstReach)
		g.played += min(restOfPiece(g.played), g.reach-g.played, worthPlaying)
		playTo(e, T(g.played), &g.ages)
	}
	return number
}

// restOfPiece returns how many turns of its piece come after turn.
func restOfPiece(turn uint) uint { return (pieceLen - turn%pieceLen) % pieceLen }

// Play yields each further turn and its number, up to the last turn.
func (g *Game[T]) Play() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for g.Turn() < lastTurn[T]() {
			number := g.Next()
			if !yield(g.Turn(), number) {
				return
			}
		}
	}
}

// LastSpoken returns the latest turn, up to Turn, that spoke number, or 0.
func (g *Game[T]) LastSpoken(number int) int {
	switch {
	case g.turn == 0:
		return 0
	case number == g.number():
		return g.Turn()
	case g.played == 0 || !canBeAge[T](number):
		return g.start.lastSpoken(number, g.Turn())
	}
	turn := uint(g.peek(func(e *engine[T]) T { return e.last(T(number)) }))

	// If that turn was played ahead, its age leads back to the one before.
	for turn > g.turn {
		age := uint(g.ages[turn%pieceLen])
		if age == 0 {
			return 0
		}
		turn -= age
	}
	return int(turn)
}
