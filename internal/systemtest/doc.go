// Package systemtest holds the tests that watch the whole process, and the
// long runs. They use only the public API of memgame.
package systemtest
