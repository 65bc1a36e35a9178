package engine

import (
	"math/bits"
	"math/rand/v2"

	"golang.org/x/exp/constraints"
)

// With uint32 cells, a bucket of bucketSize entries is one cache line.
const bucketSize = 8

type bucket[T constraints.Unsigned] [bucketSize]entry[T]

// A compact is a hash table from numbers to turns. An entry goes in its home
// bucket or, if that is full, in the next one with room. The zero value is
// empty and has no room.
//
// Nearly all the work is adding new numbers. So the buckets' lengths are kept in a
// slice of their own, which is small enough to stay in the cache. An entry can then
// be added without waiting to read its bucket.
type compact[T constraints.Unsigned] struct {
	buckets paged[T, bucket[T]]
	lengths []uint8 // the entries in each bucket
	used    int     // their sum
	seed    uint64  // random, so that no start can be chosen to fill one bucket

	// slots is scratch space for add. It is too large to clear for each call, or to
	// allocate for a game that needs no compact table.
	slots *[batchSize]uint
}

// clearAll empties the table for another game, in time proportional to its room.
func (c *compact[T]) clearAll() {
	clear(c.lengths)
	c.used = 0
	c.seed = rand.Uint64()
}

// clearStart is like clearAll, for a table that holds only numbers of start. Its time
// is proportional to the start.
func (c *compact[T]) clearStart(start []int) {
	for _, number := range start {
		if c.used == 0 {
			break
		}
		c.clearFrom(c.home(T(number)))
	}
	c.seed = rand.Uint64()
}

// clearFrom empties every bucket that a search from b would visit. If an earlier call has
// emptied one of them, that call has emptied the rest too.
func (c *compact[T]) clearFrom(b uint) {
	for wasFull := true; wasFull; b = c.after(b) {
		wasFull = c.lengths[b] == bucketSize
		c.used -= int(c.lengths[b])
		c.lengths[b] = 0
	}
}

// capacity returns the most entries that leave a slot in each bucket free, on
// average. In a fuller table, searches grow long.
func (c *compact[T]) capacity() int { return len(c.lengths) * (bucketSize - 1) }

// bucketsFor returns the fewest buckets that have a capacity of n.
func bucketsFor(n int) int { return divideUp(n, bucketSize-1) }

// home returns the bucket where the search for number begins. When the table grows,
// a number's home never moves to a lower bucket. That lets the table grow in place.
func (c *compact[T]) home(number T) uint {
	// One multiplication would keep evenly spaced numbers evenly spaced,
	// and for some spacings that is a pile-up. The second round breaks it.
	const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio
	h := (uint64(number) ^ c.seed) * golden
	h = (h ^ h>>32) * golden
	b, _ := bits.Mul64(h, uint64(len(c.lengths)))
	return uint(b)
}

// after returns the bucket that follows b. The first follows the last.
func (c *compact[T]) after(b uint) uint {
	if b+1 == uint(len(c.lengths)) {
		return 0
	}
	return b + 1
}

// add stores up to batchSize entries, whose numbers must be new to the table.
// An entry that belongs in a bucket below floor is not stored, but returned.
func (c *compact[T]) add(entries []entry[T], floor uint) []entry[T] {
	// Choose every slot before filling any. A store whose address is still
	// being loaded would hold up the loads that follow it.
	slots := c.slots
	lengths := c.lengths
	left := 0 // entries[:left] are left out
	for i, x := range entries {
		b := c.home(x.number)
		for lengths[b] == bucketSize {
			b = c.after(b)
		}
		if b < floor {
			entries[i], entries[left] = entries[left], x
			slots[i] = slots[left]
			left++
			continue
		}
		slots[i] = b*bucketSize + uint(lengths[b])
		lengths[b]++
	}
	buckets := c.buckets
	for i := left; i < len(entries); i++ {
		buckets.at(slots[i] / bucketSize)[slots[i]%bucketSize] = entries[i]
	}
	c.used += len(entries) - left
	return entries[:left]
}

// find returns the cell that holds number's turn, or nil.
func (c *compact[T]) find(number T) *T {
	if c.used == 0 {
		return nil
	}
	for b := c.home(number); ; b = c.after(b) {
		entries := c.buckets.at(b)[:c.lengths[b]]
		for i, x := range entries {
			if x.number == number {
				return &entries[i].turn
			}
		}
		if len(entries) < bucketSize {
			return nil
		}
	}
}

// beginRehash makes the table empty, with a capacity of n or more. The old entries stay
// in their buckets until they are overwritten. It returns those buckets' lengths.
func (c *compact[T]) beginRehash(m *memory, n int) []uint8 {
	c.buckets.grow(m, bucketsFor(n))
	if c.seed == 0 {
		c.seed = rand.Uint64()
	}
	if c.slots == nil {
		c.slots = new([batchSize]uint)
	}
	old := c.lengths
	c.used = 0
	c.lengths = allocate[uint8](m, c.buckets.len)
	return old
}
