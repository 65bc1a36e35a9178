package memgame

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"os"
	"sync"

	"example.com/memgame/internal/engine"
	"example.com/memgame/internal/input"
)

// MaxTurn is the last turn that can be played: 4,294,967,295, or
// 2,147,483,647 where an int has 32 bits.
const MaxTurn = min(1<<32-1, math.MaxInt)

// These errors may be wrapped; test for them with [errors.Is].
var (
	// ErrNoNumbers means that there are no starting numbers.
	ErrNoNumbers = input.ErrNoNumbers

	// ErrTurnRange means that a turn is below 1, above MaxTurn, or before
	// the turn that a Game has reached.
	ErrTurnRange = errors.New("turn out of range")

	// ErrTooLarge means that the input is longer than 16 MiB.
	ErrTooLarge = input.ErrTooLarge
)

// A ParseError says where and why the input is not a list of starting numbers.
type ParseError struct {
	// Line and Column count from 1. Column is in bytes of the line as UTF-8,
	// without a byte order mark.
	Line, Column int

	// Err is the cause. For a bad number it wraps strconv.ErrSyntax or
	// strconv.ErrRange.
	Err error
}

// Error returns the line, the column and the cause.
func (e *ParseError) Error() string { return (*input.Error)(e).Error() }

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Err }

// MemoryNumberGame returns the number spoken on turn n of the game whose
// starting numbers are in the named file. It calls [ParseFile] and then [Nth].
// Test for their errors with [errors.Is] and [errors.As].
func MemoryNumberGame(filename string, n int) (int, error) {
	if err := checkTurn(n); err != nil {
		return 0, err
	}
	start, err := ParseFile(filename)
	if err != nil {
		return 0, fmt.Errorf("memgame: %w", err)
	}
	return Nth(start, n)
}

// Nth returns the number spoken on turn n of the game that begins with start.
// It neither changes start nor keeps a reference to it.
//
// Nth returns [ErrTurnRange] unless n is from 1 to [MaxTurn], and [ErrNoNumbers]
// if start is empty. On Linux, it also returns an error if the system refuses it
// memory, as it can under ulimit -v. That error wraps the system's own.
//
// On WebAssembly, both js and wasip1, Nth yields to other goroutines about every 65,536
// turns.
func Nth(start []int, n int) (int, error) {
	return NthContext(context.Background(), start, n)
}

// spares is the package's only global state. It carries no result from call to call.
var spares engine.Spares[uint32]

// NthContext is like [Nth], but stops early once ctx is done. It then returns 0 and
// an error that wraps ctx.Err(). It has the same speed and memory as Nth, and starts
// no goroutine. It asks for its tables before it plays, so a timeout does not limit
// memory. Use [MaxMemory] for that.
//
// NthContext checks its arguments first. It checks ctx before it does any work, at
// every 16th starting number, and then about every 65,536 turns. So it usually returns
// within a few milliseconds of a cancel. On WebAssembly it yields before each check,
// so that timers can fire. JavaScript's events still wait until it returns.
//
// On Linux, NthContext gives the tables that it mapped back to the system before it
// returns. On other systems, or with -tags purego, all tables are on the Go heap, and stay
// until the garbage collector frees them. There the runtime may also have to clear
// the tables before the first turn, and a cancel must wait for that.
func NthContext(ctx context.Context, start []int, n int) (int, error) {
	if ctx == nil {
		return 0, errors.New("memgame: nil Context")
	}
	if err := checkTurn(n); err != nil {
		return 0, err
	}
	if len(start) == 0 {
		return 0, fmt.Errorf("memgame: %w", ErrNoNumbers)
	}
	number, _, err := engine.Nth(ctx, &spares, start, n)
	if err != nil {
		return 0, fmt.Errorf("memgame: playing to turn %d: %w", n, err)
	}
	return number, nil
}

// MaxMemory returns the most bytes that it can take to play to turn n of the game that
// begins with start. If the turn comes from a user, call MaxMemory first, and refuse a
// turn that costs too much.
//
// The bound holds for one call of [Nth] or [NthContext], and for one [Game] that plays
// or makes room for n turns. It is the figure that the package documentation gives for a
// Game, so it is above the one given there for Nth. It leaves out the memory that it takes
// to read a file. Most games take less, and a short one far less.
//
// MaxMemory plays nothing and allocates nothing. An n outside 1 to [MaxTurn] counts as
// the nearest turn in that range.
func MaxMemory(start []int, n int) int64 {
	turn := min(max(n, 1), MaxTurn)
	return engine.MaxMemory(len(start), turn)
}

// Parse reads the starting numbers of one game from r, in the format that the
// package documentation describes.
//
// It returns [ErrNoNumbers] if there are none. If it skipped a title, it wraps that
// error and says which line it skipped. It returns a [*ParseError] if the input breaks a
// rule of the format, and [ErrTooLarge] as soon as it has read more than 16 MiB. An error
// from r is returned unchanged.
//
// Parse cannot be cancelled. Its time is in proportion to the size of the input, and
// can be seconds for 16 MiB. So a server should cap its uploads far below that, for
// example with [net/http.MaxBytesReader].
func Parse(r io.Reader) ([]int, error) {
	start, err := input.Read(r)
	if fault, ok := err.(*input.Error); ok {
		return nil, (*ParseError)(fault)
	}
	return start, err
}

// ParseFile reads the starting numbers from the named file, as [Parse] does.
// Its errors name the file, and wrap those of Parse and of [os.Open].
func ParseFile(filename string) ([]int, error) {
	f, err := os.Open(filename)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	start, err := Parse(f)
	if err != nil && !errors.As(err, new(*fs.PathError)) {
		return nil, fmt.Errorf("%s: %w", filename, err)
	}
	return start, err
}

// A Game is a game in progress. Use one to see every turn, or several turns of the
// same game. The zero Game is ready to use. It plays Van Eck's sequence, which is
// the game that starts with 0.
//
// A Game keeps its tables on the Go heap, and enlarges them as it plays. [MaxMemory]
// bounds their size. If that memory is not available, the program fails as it does
// for any Go allocation. To play another game on the same tables, call [Game.Reset].
//
// Only one goroutine may use a Game at a time.
//
// Do not copy a Game in order to play it twice. The copies share their tables, so
// once one of them has played on, the others may panic. It is safe to copy a Game
// if only one copy is used from then on, as when append moves a slice of Games.
// To play a game twice, or to resume it later, keep its starting numbers and its
// turn. Then call [NewGame] and [Game.AdvanceTo].
type Game struct {
	_      [0]sync.Mutex // go vet reports copies
	_      [0]func()     // not comparable
	engine engine.Game[uint32]
}

// NewGame returns a game that begins with the numbers in start, and has played no
// turn yet. It makes its own copy of start.
//
// NewGame panics if start is empty.
func NewGame(start ...int) *Game {
	if len(start) == 0 {
		panic("memgame: NewGame called with no starting numbers")
	}
	g := new(Game)
	g.engine.Reset(start)
	return g
}

// Next plays one turn and returns the number spoken. The first calls return the
// starting numbers. Next panics if the game has reached [MaxTurn].
func (g *Game) Next() int { return g.engine.Next() }

// Turn returns how many turns have been played. It is 0 for a new game.
func (g *Game) Turn() int { return g.engine.Turn() }

// AdvanceTo plays up to the given turn, and returns the number spoken on it. It is
// faster than calling [Game.Next] for each turn.
//
// For the current turn, AdvanceTo returns that turn's number again. For an earlier
// turn, or one outside 1 to [MaxTurn], it returns [ErrTurnRange] and leaves the
// game unchanged.
//
// To report progress, call [Game.Grow], and then advance in steps. Here n is a turn
// that the game has still to play:
//
//	g.Grow(n - g.Turn())
//	for g.Turn() < n {
//		number, err := g.AdvanceTo(g.Turn() + min(step, n-g.Turn()))
//		if err != nil {
//			return err
//		}
//		fmt.Println("turn", g.Turn(), "speaks", number)
//	}
func (g *Game) AdvanceTo(turn int) (int, error) {
	if err := checkTurn(turn); err != nil {
		return 0, err
	}
	if turn < g.Turn() {
		return 0, fmt.Errorf("memgame: %w: the game is already at turn %d, and cannot go back to %d", ErrTurnRange, g.Turn(), turn)
	}
	return g.engine.AdvanceTo(turn), nil
}

// Play returns an iterator that plays on, yielding each turn and the number
// spoken on it.
//
// The caller should break out of the loop. Otherwise it runs until [MaxTurn], which
// takes minutes and up to 6 GiB of memory. After a break, the game is at the last
// turn yielded, and ranging again goes on from there. The loop body may call any
// method of the game.
func (g *Game) Play() iter.Seq2[int, int] { return g.engine.Play() }

// LastSpoken returns the latest turn, up to and including [Game.Turn], on which
// number was spoken. It returns 0 if number has not been spoken. It plays no turn
// and allocates nothing.
//
// The current turn counts, so inside a [Game.Play] loop LastSpoken never returns 0
// for the number just yielded. To find new numbers, look one turn further. From the
// last starting number on, a number was new if the next turn speaks 0.
func (g *Game) LastSpoken(number int) int { return g.engine.LastSpoken(number) }

// Grow makes room for n more turns. It is optional, and changes no result. If the
// last turn is known, calling Grow first makes Next, Play and steps of AdvanceTo
// faster.
//
// A game that starts with a few small numbers, as the puzzle's games do, then plays
// those turns without enlarging its tables. A long start, or a starting number beyond
// the last turn, may still need more room.
//
// Grow does nothing if the room is already there. If n more turns would pass
// [MaxTurn], it makes room up to MaxTurn. That takes 4.6 GiB where an int has 64
// bits. Grow panics if n is negative.
func (g *Game) Grow(n int) {
	if n < 0 {
		panic("memgame: Grow called with a negative count")
	}
	g.engine.Grow(n)
}

// Reset begins another game, with the numbers in start. Afterwards g answers every call
// as a game from [NewGame] would, but it keeps its room. So a game that is no longer than
// an earlier one usually allocates no table. To free the room, use a new Game.
//
// Reset makes its own copy of start. Its time is in proportion to the two starts and
// to the turns just played, however large the room is. Inside a [Game.Play] loop, the
// loop goes on at turn 1 of the new game.
//
// Any copy of a Game may be reset, and for the other copies that counts as playing on.
// If another copy has played on already, this one gets new tables.
//
// Reset panics if start is empty, and leaves the game unchanged.
func (g *Game) Reset(start ...int) {
	if len(start) == 0 {
		panic("memgame: Reset called with no starting numbers")
	}
	g.engine.Reset(start)
}

func checkTurn(turn int) error {
	if turn < 1 || turn > MaxTurn {
		return fmt.Errorf("memgame: %w: %d is not between 1 and %d", ErrTurnRange, turn, MaxTurn)
	}
	return nil
}
