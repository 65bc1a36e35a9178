// Package memgame plays the memory game of Advent of Code 2020, day 15.
//
// The first turns speak the starting numbers. Every later turn looks at the
// number just spoken. If that number was new, the turn speaks 0. Otherwise it
// speaks how many turns apart that number's last two appearances were.
//
//	turn    1  2  3  4  5  6  7  8  9  10
//	number  0  3  6  0  3  3  1  0  4   0
//
// Here the starting numbers are 0,3,6. The 6 is new, so turn 4 speaks 0. That puts
// 0 on turns 1 and 4, so turn 5 speaks 3. That puts 3 on turns 2 and 5, so turn 6
// speaks 3 again, and turn 7 speaks 1. The game that starts with 0 alone is
// Van Eck's sequence, A181391 in the OEIS.
//
// # Which call to use
//
//   - For one turn, call [Nth] with a slice, or [MemoryNumberGame] with a file.
//     They are the fastest calls here, and have the lowest bound on memory.
//   - For one turn with a timeout, or to be able to cancel, call [NthContext].
//   - For a few turns of the same game, call [Game.AdvanceTo] for each in order.
//   - For every turn, call [Game.Next], or range over [Game.Play].
//   - For every turn of many games, keep one [Game], and call [Game.Reset] for each.
//   - To report progress, call AdvanceTo in steps.
//
// If you know the last turn that a [Game] will play, call [Game.Grow] first. A long
// game is then faster and smaller, because it sizes its tables only once.
//
// The package's functions are safe to call from many goroutines at once.
//
// # File format
//
// A file holds the starting numbers of one game, normally as 0,3,6. The numbers
// may be separated by commas, semicolons, bars, tabs or spaces, or stand one to a
// line. The list may be in brackets or double quotes. It may continue on the next
// line inside brackets, or after a comma.
//
// The reader skips # comments, title lines such as "Day 15", and a label such as
// "start:". It refuses a file with two natural readings, and returns a [ParseError].
// For example, it refuses a second list, lines that look like the rows of a table, a
// failed cell such as #N/A, and a header that may name an index or an answer. If a title
// is refused, and none of its numbers belong to the game, begin it with # and a space.
//
// pandas heads an unnamed column with 0, which is read as a starting number. So save
// with header=False, index=False. This module's docs/input-format.md shows more files
// that look like an ordinary one, and the common kinds of refused file with their cures.
//
// # Limits
//
// Turns count from 1 to [MaxTurn]. A starting number can be any int. A file can be
// up to 16 MiB.
//
// WebAssembly has only 4 GiB of memory, so a game there cannot reach MaxTurn. Nth runs
// out of memory there at about turn 3.8 billion.
//
// # Memory
//
// To find a turn, the package plays all the turns before it. So time and memory grow
// with the turn. Large starting numbers can take more memory than small ones, but these
// bounds hold for any size:
//
//   - Nth, NthContext and MemoryNumberGame take up to 8 MiB plus 1.2 bytes a turn.
//   - A Game takes up to 8 MiB plus 1.5 bytes a turn. That counts the turns that
//     it has played, or that [Game.Grow] has made room for.
//   - A game with more than 10,000 starting numbers can take twice as much a turn,
//     plus up to 30 bytes for each starting number.
//   - Reading a file takes up to 11 times its size plus 64 KiB, its error
//     included, and always less than 128 MiB.
//
// After [Game.Reset], a Game keeps its room. Its bound is then that of its largest game
// so far, plus 12 bytes for each of its present starting numbers.
//
// Each bound is for one call, or for one Game. A process can peak higher, since the
// tables of earlier calls may still be on the Go heap.
//
// Running out of memory usually ends the program. So if the turn comes from a
// user, get its cost from [MaxMemory], and refuse a turn that is too large.
// A timeout is not enough, since NthContext asks for its tables before it plays.
//
// On Linux, Nth, NthContext and MemoryNumberGame map their tables directly from the system
// if they play past turn 524,288. GOMEMLIMIT does not count those tables, and at a
// container's limit the kernel can end the process. Building with -tags purego keeps every
// table on the Go heap.
//
// This module's docs/memory.md has the details.
package memgame
