// Package memgame is the released API, as declarations only. It is never run:
// apidiff compares the library with it. CI fails on any difference, so add each new
// name here; change nothing.
package memgame

import (
	"context"
	"io"
	"iter"
	"math"
)

const MaxTurn = min(1<<32-1, math.MaxInt)

var ErrNoNumbers, ErrTurnRange, ErrTooLarge error

func MemoryNumberGame(filename string, n int) (_ int, _ error)            { return }
func Nth(start []int, n int) (_ int, _ error)                             { return }
func NthContext(ctx context.Context, start []int, n int) (_ int, _ error) { return }
func MaxMemory(start []int, n int) (_ int64)                              { return }
func Parse(r io.Reader) (_ []int, _ error)                                { return }
func ParseFile(filename string) (_ []int, _ error)                        { return }

type Game struct{ _ []int } // not comparable

func NewGame(start ...int) (_ *Game)                { return }
func (g *Game) Next() (_ int)                       { return }
func (g *Game) Turn() (_ int)                       { return }
func (g *Game) AdvanceTo(turn int) (_ int, _ error) { return }
func (g *Game) Play() (_ iter.Seq2[int, int])       { return }
func (g *Game) LastSpoken(number int) (_ int)       { return }
func (g *Game) Grow(n int)                          {}
func (g *Game) Reset(start ...int)                  {}

type ParseError struct {
	Line, Column int
	Err          error
}

func (e *ParseError) Error() (_ string) { return }
func (e *ParseError) Unwrap() (_ error) { return }
