// Package memgame plays the memory game of Advent of Code 2020, day 15.
//
// The first turns speak the starting numbers. Every later turn looks at the
// number just spoken. If that number was new, the turn speaks 0. Otherwise it
// speaks the number's age: the distance between its last two turns.
//
//	turn    1  2  3  4  5  6  7  8  9  10
//	number  0  3  6  0  3  3  1  0  4   0
//
// Here the start is 0,3,6. The 6 is new, so turn 4 speaks 0. That puts 0 on
// turns 1 and 4, so turn 5 speaks 3. That puts 3 on turns 2 and 5, so turn 6
// speaks 3 again, and turn 7 speaks 1. The game that starts with 0 alone is
// Van Eck's sequence, A181391 in the OEIS.
//
// # Choosing an entry point
//
//   - For one turn, call [MemoryNumberGame] with a file or [Nth] with a slice.
//     They are the fastest, and safe to call from many goroutines at once.
//   - For several turns of one game, or for a long run that reports progress or
//     can be cancelled, use a [Game] and [Game.AdvanceTo].
//   - To see every turn, use [Game.Play] or [Game.Next].
//
// # File format
//
// A file holds the starting numbers of one game, normally as
//
//	0,3,6
//
// The numbers are decimal, and may be separated by commas, semicolons, tabs or
// spaces, or stand one to a line. The list may be in brackets or double quotes,
// and may wrap inside brackets or after a comma. Blank lines, comment lines that
// begin with "# ", and titles without digits above the list are skipped. The
// text is UTF-8, or UTF-16 with a byte order mark. Anything ambiguous, such as a
// second list, is a [ParseError]. The file docs/input-format.md in this module
// has the exact rules.
//
// # Limits and cost
//
// Turns count from 1 to [MaxTurn]. A starting number can be any int, and its
// size does not affect memory. A file can be up to 16 MiB.
//
// Every call plays the game, so time and memory grow with the turn. On a small
// server, a turn takes about 11 nanoseconds in a game of 30 million turns and 45
// in the longest, and two to three times that through Next or Play.
//
// Budget 1.25 bytes a turn for Nth and MemoryNumberGame and 4 for a Game, plus
// 8 MiB. A start of many thousands of numbers can double that, and adds up to
// 50 bytes for each of them.
//
// On Linux, Nth and MemoryNumberGame return an error if the system refuses their
// tables. A Game uses the Go heap, as do those functions on other systems or
// with the purego build tag. There, running out of memory ends the program.
package memgame
