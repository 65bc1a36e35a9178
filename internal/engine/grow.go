package engine

import (
	"cmp"
	"slices"
)

const (
	// The lowest 1/smallShare of the numbers are small, and at least a page of
	// them. Their cells are seldom empty, so a seen-bit would only add a test.
	smallShare = 512

	// The lowest 1/directShare of the numbers have a direct cell. Above that,
	// cells would be so empty that compact entries take less room.
	directShare = 7

	// By turn five million, an ordinary game has one compact number for every
	// 21 turns. Later it has fewer.
	turnsPerEntry = 21

	// firstReach keeps the tables of a ten-turn game tiny.
	firstReach = 32

	// While its tables are too small to matter, a game's reach doubles: by up
	// to this many pages of numbers, which take 2 MiB.
	doublingPages = 16
)

// growth returns what is added to a size of n. The tables take 1.14 bytes for
// each turn of reach, so they can grow no faster within 1.5 bytes a turn. It also
// brings the reach to just above the puzzle's 30 million turns.
func growth(n int) int { return n / 24 * 7 }

// grow extends the reach to turn, if need be. It grows geometrically, so that a
// game played in steps takes linear time.
func (t *tables[T]) grow(turn int) error {
	if turn <= t.reach {
		return nil
	}
	if err := t.flush(); err != nil {
		return err
	}
	old, page := t.reach, t.direct.perPage()
	step := max(firstReach, min(old, doublingPages*page), growth(old))
	t.reach = max(turn, old+min(step, lastTurn[T]()-old))

	small := min(t.reach, cmp.Or(min(t.maxSmall, page), max(page, t.reach/smallShare)))
	entries := 0
	if small < t.reach {
		if err := t.growSeen(); err != nil {
			return err
		}
		entries = t.reach / turnsPerEntry
	}
	if err := t.direct.grow(t.memory, max(small, t.reach/directShare)); err != nil {
		return err
	}
	t.small = t.direct.front[:min(small, len(t.direct.front))]
	return t.rehash(entries, old)
}

// growSeen extends seen to the reach. The bits stay in one block, for speed, so
// they alone are copied. Their old block is reused for pages of direct.
func (t *tables[T]) growSeen() error {
	seen, err := allocate[T](t.memory, t.direct.roundUp(int(word(T(t.reach)))+1))
	if err != nil {
		return err
	}
	copy(seen, t.seen)
	t.direct.reuse(t.seen)
	t.seen = seen
	return nil
}

// rehash gives the compact table a capacity of at least n, in place, and stores
// its entries afresh. Some may now have a direct cell. Those from oldReach up
// are starting numbers, and may now have a bit.
func (t *tables[T]) rehash(n, oldReach int) error {
	if n == 0 && t.compact.used == 0 {
		return nil
	}
	lengths, err := t.compact.reset(t.memory, n)
	if err != nil {
		return err
	}
	// Homes only rise. So, working down from the top, nearly every entry moves
	// to a bucket that is already emptied. The rest wait until all are.
	var rest []entry[T]
	var taken [batchSize]entry[T]
	for floor := uint(len(lengths)); floor > 0; {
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
		rest = append(rest, t.compact.add(t.storeDirect(taken[:count]), floor)...)
	}
	for entries := range slices.Chunk(rest, batchSize) {
		t.compact.add(entries, 0)
	}
	return nil
}
