//go:build !linux || purego

package engine

// mapsTables says that every table of this build is on the Go heap.
const mapsTables = false

// A memory is a source of tables; see memory_linux.go.
type memory struct{}

func (m *memory) mapBlock(uint64) {}

func allocate[E any](_ *memory, n int) []E { return make([]E, n) }

// release leaves the tables to the garbage collector. It returns 0, for no bytes mapped.
func (m *memory) release() uint64 { return 0 }
