//go:build !linux || purego

package engine

// A memory is a source of tables. In this build they all come from the Go heap;
// see memory_linux.go.
type memory struct{}

// share reports that this build has no block for tables to share.
func (m *memory) share() bool { return false }

func allocate[E any](_ *memory, n int) []E { return make([]E, n) }

// release leaves the tables to the garbage collector. It returns 0, for no bytes mapped.
func (m *memory) release() uint64 { return 0 }
