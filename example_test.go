package memgame_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/memgame"
)

// Both parts of the puzzle come from one game. The file holds the line 0,3,6.
func Example() {
	start, err := memgame.ParseFile("testdata/numbers.txt")
	if err != nil {
		log.Fatal(err)
	}
	g := memgame.NewGame(start...)
	for _, turn := range []int{2020, 30_000_000} {
		number, err := g.AdvanceTo(turn)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(number)
	}
	// Output:
	// 436
	// 175594
}

func ExampleMemoryNumberGame() {
	// The file holds the line 0,3,6.
	number, err := memgame.MemoryNumberGame("testdata/numbers.txt", 2020)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(number)
	// Output: 436
}

func ExampleNth() {
	number, err := memgame.Nth([]int{3, 1, 2}, 2020)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(number)
	// Output: 1836
}

func ExampleNthContext() {
	nthWithin := func(timeout time.Duration, n int) (int, error) {
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		return memgame.NthContext(ctx, []int{0, 3, 6}, n)
	}

	number, err := nthWithin(time.Minute, 2020)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(number)

	// This game would take several seconds.
	_, err = nthWithin(10*time.Millisecond, 300_000_000)
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Println(err)
	}
	// Output:
	// 436
	// memgame: playing to turn 300000000: context deadline exceeded
}

// A server should refuse a turn that could take more memory than it can spare.
func ExampleMaxMemory() {
	const budget = 100 << 20
	start := []int{0, 3, 6}
	for _, turn := range []int{2020, 1_000_000_000} {
		if cost := memgame.MaxMemory(start, turn); cost > budget {
			fmt.Printf("turn %d is refused: it could take %d MiB\n", turn, cost>>20)
			continue
		}
		number, err := memgame.Nth(start, turn)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("turn", turn, "speaks", number)
	}
	// Output:
	// turn 2020 speaks 436
	// turn 1000000000 is refused: it could take 1438 MiB
}

func ExampleParse() {
	for _, text := range []string{"0,3,6\n", "start = [0, 3, 6]", "Day 15\n0\n3\n6\n"} {
		start, err := memgame.Parse(strings.NewReader(text))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(start)
	}
	// Output:
	// [0 3 6]
	// [0 3 6]
	// [0 3 6]
}

func ExampleParseFile() {
	start, err := memgame.ParseFile("testdata/numbers.txt")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(start)
	// Output: [0 3 6]
}

func ExampleParseError() {
	_, err := memgame.Parse(strings.NewReader("0\n3\nsix\n"))
	var fault *memgame.ParseError
	if errors.As(err, &fault) {
		fmt.Printf("fix line %d: %v\n", fault.Line, fault.Err)
	}
	// Output: fix line 3: "six" is not an integer; write only the starting numbers, like 0,3,6
}

// The zero Game plays Van Eck's sequence. These are terms 991 to 1000.
func ExampleGame() {
	var g memgame.Game
	if _, err := g.AdvanceTo(990); err != nil {
		log.Fatal(err)
	}
	var terms []int
	for range 10 {
		terms = append(terms, g.Next())
	}
	fmt.Println(terms)
	// Output: [4 7 30 25 67 225 488 0 10 136]
}

func ExampleNewGame() {
	g := memgame.NewGame(1, 2, 3)
	number, err := g.AdvanceTo(2020)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(number)
	// Output: 27
}

func ExampleGame_Next() {
	g := memgame.NewGame(0, 3, 6)
	for range 10 {
		fmt.Print(g.Next(), " ")
	}
	// Output: 0 3 6 0 3 3 1 0 4 0
}

func ExampleGame_Turn() {
	g := memgame.NewGame(0, 3, 6)
	fmt.Println("a new game is on turn", g.Turn())
	for g.Next() != 4 {
	}
	fmt.Println("4 is first spoken on turn", g.Turn())
	// Output:
	// a new game is on turn 0
	// 4 is first spoken on turn 9
}

func ExampleGame_AdvanceTo() {
	g := memgame.NewGame(0, 3, 6)
	number, err := g.AdvanceTo(2020)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(number)

	// A game cannot go back.
	_, err = g.AdvanceTo(10)
	fmt.Println(errors.Is(err, memgame.ErrTurnRange))
	// Output:
	// 436
	// true
}

// To report progress, advance in steps.
func ExampleGame_AdvanceTo_progress() {
	const last, step = 30_000_000, 10_000_000
	g := memgame.NewGame(0, 3, 6)
	g.Grow(last - g.Turn())
	var number int
	for g.Turn() < last {
		var err error
		number, err = g.AdvanceTo(g.Turn() + min(step, last-g.Turn()))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("reached turn", g.Turn())
	}
	fmt.Println(number)
	// Output:
	// reached turn 10000000
	// reached turn 20000000
	// reached turn 30000000
	// 175594
}

// When the last turn is known, Grow makes room for it in one step.
func ExampleGame_Grow() {
	const turns = 30_000_000
	g := memgame.NewGame(0, 3, 6)
	g.Grow(turns)
	var number int
	for range turns {
		number = g.Next()
	}
	fmt.Println(number)
	// Output: 175594
}

// A survey plays all its games on one Game. This one counts the zeros in each.
func ExampleGame_Reset() {
	var g memgame.Game
	for _, start := range [][]int{{0, 3, 6}, {1, 3, 2}, {2, 1, 3}} {
		g.Reset(start...)
		var number, zeros int
		for range 2020 {
			number = g.Next()
			if number == 0 {
				zeros++
			}
		}
		fmt.Println(start, "speaks", zeros, "zeros, and ends on", number)
	}
	// Output:
	// [0 3 6] speaks 380 zeros, and ends on 436
	// [1 3 2] speaks 379 zeros, and ends on 1
	// [2 1 3] speaks 381 zeros, and ends on 10
}

// This finds the first turn on which Van Eck's sequence speaks 13.
func ExampleGame_Play() {
	var g memgame.Game
	for turn, number := range g.Play() {
		if number == 13 {
			fmt.Println(turn)
			break
		}
	}
	// Output: 121
}

// The first ten turns of 0,3,6 speak 0 3 6 0 3 3 1 0 4 0.
func ExampleGame_LastSpoken() {
	g := memgame.NewGame(0, 3, 6)
	if _, err := g.AdvanceTo(10); err != nil {
		log.Fatal(err)
	}
	fmt.Println("3 was last spoken on turn", g.LastSpoken(3))

	unspoken := 0
	for g.LastSpoken(unspoken) != 0 {
		unspoken++
	}
	fmt.Println("the smallest number not yet spoken is", unspoken)
	// Output:
	// 3 was last spoken on turn 6
	// the smallest number not yet spoken is 2
}
