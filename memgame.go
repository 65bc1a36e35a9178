package memgame

import (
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
	ErrNoNumbers = errors.New("no starting numbers")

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
// starting numbers are in the named file. It is [ParseFile] followed by [Nth],
// and wraps their errors.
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
// It neither changes nor keeps start. It returns [ErrTurnRange] unless n is
// from 1 to [MaxTurn], and [ErrNoNumbers] if start is empty.
func Nth(start []int, n int) (int, error) {
	if err := checkTurn(n); err != nil {
		return 0, err
	}
	if len(start) == 0 {
		return 0, fmt.Errorf("memgame: %w", ErrNoNumbers)
	}
	var memory engine.Memory
	defer memory.Release()
	number, err := engine.Nth[uint32](&memory, start, n)
	if err != nil {
		return 0, fmt.Errorf("memgame: playing to turn %d: %w", n, err)
	}
	return number, nil
}

// Parse reads the starting numbers of one game from r, in the format that the
// package documentation describes. It returns [ErrNoNumbers] if there are none,
// [ErrTooLarge] as soon as r passes 16 MiB, a [*ParseError] for input that is
// malformed or ambiguous, and any error from r as it is.
func Parse(r io.Reader) ([]int, error) {
	start, err := input.Read(r)
	if fault, ok := err.(*input.Error); ok {
		return nil, (*ParseError)(fault)
	}
	if err == nil && len(start) == 0 {
		return nil, ErrNoNumbers
	}
	return start, err
}

// ParseFile is [Parse] for the named file. It wraps the errors of Parse and of
// [os.Open], and each of them names the file once.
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

// A Game is a game in progress. Use one to see every turn, or several turns of
// the same game; for a single turn, [Nth] is faster. The zero Game is ready to
// use, and plays Van Eck's sequence: the game that starts with 0.
//
// A Game grows on the Go heap, by up to 1.5 bytes a turn, and if that memory is
// not there the program fails as it does for any Go allocation.
//
// A Game is for one goroutine at a time. It may be moved, but a copy is no fork:
// once one copy has played on, the others may panic. To fork or resume a game,
// keep its start and its turn, and replay.
type Game struct {
	_      [0]sync.Mutex // go vet reports copies
	_      [0]func()     // not comparable
	engine engine.Game[uint32]
}

// NewGame returns a game that begins with a copy of start, with no turn played.
// Without starting numbers it plays Van Eck's sequence, where [Nth] gives an error.
func NewGame(start ...int) *Game {
	g := new(Game)
	g.engine.SetStart(start)
	return g
}

// Next plays one turn and returns the number spoken. The first calls return the
// starting numbers. Next panics if the game has reached [MaxTurn].
func (g *Game) Next() int { return g.engine.Next() }

// Turn returns the count of turns played so far.
func (g *Game) Turn() int { return g.engine.Turn() }

// AdvanceTo plays up to the given turn at full speed, and returns the number
// spoken on it. For the current turn, it returns that turn's number again.
// For an earlier turn, or one outside 1 to [MaxTurn], it returns [ErrTurnRange]
// and leaves the game unchanged.
//
// To report progress or to stop early, call AdvanceTo in steps. The total time
// stays linear in the turns played.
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
// spoken on it. It ends only at [MaxTurn], gigabytes later, so the caller should
// stop it. The game then stands at the last turn yielded, and ranging again goes
// on from there. The loop body may call any method of the game.
func (g *Game) Play() iter.Seq2[int, int] { return g.engine.Play() }

// LastSpoken returns the latest turn, up to and including [Game.Turn], on which
// number was spoken, or 0 if it has not been. It plays no turn and allocates
// nothing.
func (g *Game) LastSpoken(number int) int { return g.engine.LastSpoken(number) }

// Grow makes room for n more turns, so that the game need not enlarge its tables
// while it plays them. It is optional, and changes no result. If the last turn is
// known, calling Grow first makes Next, Play and steps of AdvanceTo faster.
//
// Grow does nothing if the room is already there. If n more turns would pass
// [MaxTurn], it makes room up to MaxTurn, which takes 4.6 GiB. It panics if n is
// negative.
func (g *Game) Grow(n int) {
	if n < 0 {
		panic("memgame: Grow called with a negative count")
	}
	g.engine.Grow(n)
}

func checkTurn(turn int) error {
	if turn < 1 || turn > MaxTurn {
		return fmt.Errorf("memgame: %w: %d is not between 1 and %d", ErrTurnRange, turn, MaxTurn)
	}
	return nil
}
