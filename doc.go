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
// For one turn, call [MemoryNumberGame] with a file or [Nth] with a slice. They
// are the fastest, and safe to call from many goroutines at once. For several
// turns, for every turn, or to report progress, use a [Game].
//
// # File format
//
// A file holds the starting numbers of one game, normally as 0,3,6. They may be
// separated by commas, semicolons, tabs or spaces, or stand one to a line. The
// list may be in brackets or double quotes, and may wrap inside brackets or after
// a comma. Titles, a label such as "start:" and # comments are skipped. A second
// list is a [ParseError]. This module's docs/input-format.md has the exact rules.
//
// # Limits and memory
//
// Turns count from 1 to [MaxTurn]. A starting number can be any int, and its
// size does not affect memory. A file can be up to 16 MiB.
//
// Every call plays the game, so time and memory grow with the turn. Budget 8 MiB,
// plus 1.2 bytes a turn for Nth and MemoryNumberGame or 1.5 for a Game. A start of
// many thousands of numbers can double that, and adds up to 30 bytes for each.
// Reading a file takes up to 9 times its size, and less than 128 MiB.
//
// Cap the turn by this budget: running out of memory usually ends the program.
// On Linux, without the purego tag, Nth and MemoryNumberGame map their large
// tables outside the Go heap, GOMEMLIMIT and the heap metrics. If those are
// refused, as under ulimit -v or strict overcommit, the error wraps
// [syscall.ENOMEM]. With default overcommit or at a container's limit, the kernel
// ends the process instead. Reading a file always uses the Go heap.
package memgame
