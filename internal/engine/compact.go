package engine

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"golang.org/x/exp/constraints"
)

// With uint32 cells, a bucket of bucketSize entries is one cache line.
const bucketSize = 8

type bucket[T constraints.Unsigned] [bucketSize]entry[T]

// A compact is a hash table from numbers to turns. An entry goes in its home
// bucket or, if that is full, in the next one with room. The zero value is
// empty and has no room.
//
// Nearly all the work is adding new numbers. The buckets' lengths stand apart,
// few enough to stay in the cache, so an entry is added without waiting to read
// its bucket.
type compact[T constraints.Unsigned] struct {
	buckets []bucket[T]
	lengths []uint8 // the entries in each bucket
	used    int     // their sum
	seed    uint64  // random unless set, so that no start can aim at one bucket

	chosen [batchSize]uint // scratch space for add
}

// hasRoom reports whether n more entries would leave a slot in each bucket free,
// on average. In a fuller table, searches grow long.
func (c *compact[T]) hasRoom(n int) bool {
	return c.used+n <= len(c.buckets)*(bucketSize-1)
}

// home returns the bucket where the search for number begins.
func (c *compact[T]) home(number T) int {
	// One multiplication would keep evenly spaced numbers evenly spaced,
	// and for some spacings that is a pile-up. The second round breaks it.
	const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio
	h := (uint64(number) ^ c.seed) * golden
	h = (h ^ h>>32) * golden
	b, _ := bits.Mul64(h, uint64(len(c.buckets)))
	return int(b)
}

// after returns the bucket that follows b, going round.
func (c *compact[T]) after(b int) int {
	if b+1 == len(c.buckets) {
		return 0
	}
	return b + 1
}

// add stores up to batchSize entries, whose numbers must not be in the table.
func (c *compact[T]) add(entries ...entry[T]) {
	// Choose every slot before filling any. As in run, a store whose address
	// is still loading would hold up the loads that follow.
	for i, x := range entries {
		b := c.home(x.number)
		for c.lengths[b] == bucketSize {
			b = c.after(b)
		}
		c.chosen[i] = uint(b)*bucketSize + uint(c.lengths[b])
		c.lengths[b]++
	}
	for i, x := range entries {
		c.buckets[c.chosen[i]/bucketSize][c.chosen[i]%bucketSize] = x
	}
	c.used += len(entries)
}

// find returns the cell that holds number's turn, or nil.
func (c *compact[T]) find(number T) *T {
	if c.used == 0 {
		return nil
	}
	for b := c.home(number); ; b = c.after(b) {
		for i, x := range c.buckets[b][:c.lengths[b]] {
			if x.number == number {
				return &c.buckets[b][i].turn
			}
		}
		if c.lengths[b] < bucketSize {
			return nil
		}
	}
}

// resize moves the entries into a table with at least the given count of slots.
func (c *compact[T]) resize(m *Memory, slots int) error {
	buckets, err := allocate[bucket[T]](m, slots/bucketSize+1)
	if err != nil {
		return err
	}
	lengths, err := allocate[uint8](m, len(buckets))
	if err != nil {
		return err
	}
	if c.seed == 0 {
		c.seed = rand.Uint64()
	}
	old := *c
	c.buckets, c.lengths, c.used = buckets, lengths, 0
	for b, n := range old.lengths {
		c.add(old.buckets[b][:n]...)
	}
	return nil
}

// sift removes each entry in turn and passes it to f, which may put it back.
func (c *compact[T]) sift(f func(entry[T])) {
	// No search passes a bucket with room. So, going round from one, an entry
	// that is put back lands where it was or earlier, and is not met again.
	b := slices.IndexFunc(c.lengths, func(n uint8) bool { return n < bucketSize })
	for range c.buckets {
		b = c.after(b)
		taken, n := c.buckets[b], c.lengths[b]
		c.lengths[b] = 0
		c.used -= int(n)
		for _, x := range taken[:n] {
			f(x)
		}
	}
}
