// Package systemtest holds the tests that watch the whole process, the test of the
// README's program, the test on WebAssembly, and the long runs.
package systemtest
