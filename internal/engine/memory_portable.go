//go:build !linux || purego

package engine

// A Memory is a source of tables. In this build they all come from the Go heap;
// see memory_linux.go.
type Memory struct{}

func allocate[E any](_ *Memory, n int) []E { return make([]E, n) }

// Mapped returns 0.
func (m *Memory) Mapped() uint64 { return 0 }

// Release leaves the tables to the garbage collector.
func (m *Memory) Release() {}
