package nav

import "math/bits"

// bucketBits sets how close estimates must be to share a bucket: about a third of a step.
const bucketBits = 11

// frontier hands back nodes nearly in order of estimate: lowest bucket first, and within
// one the newest. That takes no comparisons, which a processor guesses wrong half the time.
// A node that comes a little too soon is only found again, more cheaply, a little later.
type frontier struct {
	least  int      // no estimate is lower
	newest []int32  // by bucket: the first of a list of nodes, if it is filled
	filled []uint64 // a bit for each bucket
	first  int      // no earlier word of filled has a bit set
}

func (q *frontier) clear(least int) {
	q.least, q.first, q.filled = least, 0, q.filled[:0]
}

// push returns the node that follows this one in its bucket, or 0. The caller keeps that in the node, for pop.
func (q *frontier) push(node int32, estimate int) (next int32) {
	bucket := uint(estimate-q.least) >> bucketBits
	for bucket/64 >= uint(len(q.filled)) {
		q.widen()
	}
	word, newest := &q.filled[bucket/64], &q.newest[bucket]
	next, *newest = *newest&-int32(*word>>(bucket%64)&1), node
	*word |= 1 << (bucket % 64)
	return next
}

func (q *frontier) widen() {
	if q.filled = append(q.filled, 0); len(q.newest) < 64*len(q.filled) {
		q.newest = append(q.newest, make([]int32, 64)...)
	}
}

// pop returns a node and the least estimate that its bucket can hold. The node is 0 if there is none.
func (q *frontier) pop(nodes []node) (popped int32, bound int) {
	for ; q.first < len(q.filled); q.first++ {
		if word := q.filled[q.first]; word != 0 {
			bucket := 64*q.first + bits.TrailingZeros64(word)
			popped = q.newest[bucket]
			next := nodes[popped].next
			if next == 0 {
				word &= word - 1
			}
			q.newest[bucket], q.filled[q.first] = next, word
			return popped, q.least + bucket<<bucketBits
		}
	}
	return 0, 0
}
