// Package systemtest holds the tests that watch the whole process, the test of the
// README's program, and the long runs. They use only the public API of memgame.
package systemtest
