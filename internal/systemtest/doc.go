// Package systemtest holds the tests that watch the whole process, the tests of the
// manual's examples, the test on WebAssembly, and the long runs.
package systemtest
