package engine

import "slices"

// growFlat gives a flat table room for n turns, between two games. The room at least
// doubles, so that ever longer games seldom allocate, but it never passes LastFlatTurn.
func (t *tables[T]) growFlat(n int) {
	if n > cap(t.small) {
		room := min(max(n, 2*cap(t.small)), LastFlatTurn[T]())
		t.small = make([]T, room)
	}
}

// growOnce makes the tiers for a game of Nth that ends on turn n. Where tables are mapped,
// it cuts them all from one block. They must not have grown yet, nor ever grow past n.
func (t *tables[T]) growOnce(n int) {
	t.fixedSmall = smallForNth[T](n)
	t.memory.mapBlock(t.bytesFor(n))
	t.grow(n)
}

// grow extends the reach to turn, if need be.
func (t *tables[T]) grow(turn int) {
	if turn <= t.reach {
		return
	}
	t.flush()
	oldReach := t.reach
	t.reach = max(turn, t.nextReach())

	size := t.sizesFor(t.reach)
	t.growSeen(size.words)
	t.direct.grow(t.memory, size.cells)
	t.small = t.direct.front[:min(size.small, len(t.direct.front))]
	t.rehash(size.entries, oldReach)
}

// growSeen extends seen to at least so many words. For speed, the bits stay in one slice,
// so this is the only table that is copied whole. Its old slice becomes pages of direct.
func (t *tables[T]) growSeen(words int) {
	if words == 0 {
		return
	}
	seen := allocate[T](t.memory, t.direct.roundUp(words))
	copy(seen, t.seen)
	t.direct.reuse(t.seen)
	t.seen = seen
}

// rehash gives the compact table a capacity of at least n, in place, and stores
// its entries afresh. An entry that now has a direct cell moves there. An entry
// from oldReach up is a starting number, and gets its bit if it now has one.
func (t *tables[T]) rehash(n, oldReach int) {
	if n == 0 && t.compact.used == 0 {
		return
	}
	lengths := t.compact.beginRehash(t.memory, n)
	// In a larger table, an entry's home bucket is never lower than it was. So if
	// the buckets are emptied from the highest down, nearly every entry moves to
	// one that is already empty. The few others wait in rest until the end.
	var rest []entry[T]
	var taken [batchSize]entry[T]
	for floor := uint(len(lengths)); floor > 0; {
		abortIfDone(t.ctx) // with millions of entries, a rehash takes too long to wait for
		count := 0
		for floor > 0 && count+bucketSize <= batchSize {
			floor--
			*(*bucket[T])(taken[count:]) = *t.compact.buckets.at(floor)
			count += int(lengths[floor])
		}
		for _, x := range taken[:count] {
			if int(x.number) >= oldReach {
				t.mark(x.number)
			}
		}
		stillCompact := t.storeDirect(taken[:count])
		tooLow := t.compact.add(stillCompact, floor)
		rest = append(rest, tooLow...)
	}
	for entries := range slices.Chunk(rest, batchSize) {
		t.compact.add(entries, 0)
	}
}

// flush moves the batch into the tables.
func (t *tables[T]) flush() {
	entries := t.storeDirect(t.batch[:t.waiting])
	if n := t.compact.used + len(entries); n > t.compact.capacity() {
		t.rehash(n+growth(n), t.reach)
	}
	t.compact.add(entries, 0)
	t.waiting = 0
}

// record stores x, whose number may be new or not. The batch must be empty.
func (t *tables[T]) record(x entry[T]) {
	if uint(x.number) < uint(len(t.small)) {
		t.small[x.number] = x.turn
		return
	}
	if t.flat {
		return // the game ends before any age is that high
	}
	t.mark(x.number)
	if cell := t.cell(x.number); cell != nil {
		*cell = x.turn
		return
	}
	t.batch[0] = x
	t.waiting = 1
	t.flush()
}
