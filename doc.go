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
//     They are the fastest and leanest calls in this package.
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
// "start:". If a title or a label holds what looks like part of the game, the file
// gives a [ParseError]. So does a file with a second list, or with a failed cell such
// as #N/A. So does a row whose header does not count its numbers up, as n1,n2,n3 does,
// since a column may then be an index or an answer.
//
// A few files that mean something else look exactly like an ordinary one, and are read
// as they stand. This module's docs/input-format.md lists them, and has the exact rules.
//
// # Limits
//
// Turns count from 1 to [MaxTurn]. A starting number can be any int. A file can be
// up to 16 MiB.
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
// Each bound is for one call, or for one Game. Tables on the Go heap stay there until
// the garbage collector frees them. So one call's tables may still take up memory
// during the next call, and a process can peak well above the bound.
//
// Up to turn 1,048,576, Nth, NthContext and MemoryNumberGame play on one flat table, of
// 4 MiB at most. They reuse the table of an earlier call, so they usually allocate none.
// The package keeps a spare table for each call that ran at the same time, until two
// garbage collections have found it unused. In an idle program that takes about four
// minutes. So after a burst of 200 calls at once, up to 200 tables stay that long.
//
// Running out of memory usually ends the program. So if the turn comes from a
// user, get its cost from [MaxMemory], and refuse a turn that is too large.
// A timeout is not enough, since NthContext asks for its tables before it plays.
//
// # Memory on Linux
//
// A Game, the flat table and the file reader always use the Go heap. Past turn 1,048,576,
// Nth, NthContext and MemoryNumberGame use several tables. On Linux they map each one of
// 2 MiB or more directly from the system, and unmap it before they return. GOMEMLIMIT and
// the runtime's metrics do not count those tables.
//
// The system may refuse to map a table, as it does under ulimit -v or strict
// overcommit. The call then returns an error that wraps the system's own. That is
// usually [syscall.ENOMEM], but after mlockall it can be [syscall.EAGAIN]. With
// default overcommit, or at a container's limit, the mapping can succeed and the
// kernel can end the process later.
//
// For the mapped tables, the call also asks for transparent huge pages, which make a long
// game faster. If the kernel has none free, the call can stall while the kernel
// compacts memory. There are two ways to opt out. Building with -tags purego keeps
// every table on the Go heap, and also turns off the package's assembly. Calling
// prctl with PR_SET_THP_DISABLE turns off huge pages for the whole process.
package memgame
