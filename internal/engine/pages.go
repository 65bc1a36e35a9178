package engine

import (
	"slices"
	"unsafe"

	"golang.org/x/exp/constraints"
)

// A page has room for 1<<pageBits uint32 cells, in 512 KiB. The first page of
// direct is a Game's small tier, which is fastest at about that size.
const pageBits = 17

// A paged is a table of Es that grows in place, by adding pages, so that at most
// one page is copied or left to the garbage collector. Every page is full size, except
// that a table of one page may be shorter. The zero value is empty.
type paged[T constraints.Unsigned, E any] struct {
	pages [][]E
	front []E // the first pages, as far as they were allocated together
	len   int // the elements in all the pages
}

// pageBytes returns the size of a page, given that of a cell. The uint16 cells
// of the tests get 256 to a page, so that short games cross many edges.
func pageBytes(cell uintptr) uintptr { return cell << (pageBits * cell / 4) }

// cellsPerPage returns the cells in a full page.
func cellsPerPage[T constraints.Unsigned]() int { return new(paged[T, T]).perPage() }

// perPage returns the elements in a full page.
func (p *paged[T, E]) perPage() int {
	return int(pageBytes(unsafe.Sizeof(T(0))) / unsafe.Sizeof(p.front[0]))
}

// at returns element i.
func (p *paged[T, E]) at(i uint) *E {
	// This repeats perPage, because calling a generic method would take one of
	// the loop's registers.
	n := uint(pageBytes(unsafe.Sizeof(T(0))) / unsafe.Sizeof(p.front[0]))
	return &p.pages[i/n][i%n]
}

// clearFirst zeroes the first n elements, or all of them if there are fewer.
func (p *paged[T, E]) clearFirst(n int) {
	for _, page := range p.pages {
		if n <= len(page) {
			clear(page[:n])
			return
		}
		clear(page)
		n -= len(page)
	}
}

// roundUp returns the shortest length from n up that the table can have.
func (p *paged[T, E]) roundUp(n int) int {
	if n <= p.perPage() {
		return n
	}
	return roundUpTo(n, p.perPage())
}

// grow extends the table with zeros, to n elements or more.
func (p *paged[T, E]) grow(m *memory, n int) {
	if n <= p.len {
		return
	}
	full := p.len / p.perPage() // the pages that can stay
	room := allocate[E](m, p.roundUp(n)-full*p.perPage())
	if full == 0 { // the new room replaces the one short page
		copy(room, p.front)
		p.pages = p.pages[:0]
		p.front = room
		p.len = 0
	}
	p.add(room)
}

// reuse adds room that is no longer needed elsewhere to the table. It does
// nothing unless both the room and the table are made of full pages.
func (p *paged[T, E]) reuse(room []E) {
	if p.len >= p.perPage() && len(room)%p.perPage() == 0 {
		clear(room)
		p.add(room)
	}
}

// add cuts room into pages, and appends them.
func (p *paged[T, E]) add(room []E) {
	for page := range slices.Chunk(room, p.perPage()) {
		p.pages = append(p.pages, page)
	}
	p.len += len(room)
}
