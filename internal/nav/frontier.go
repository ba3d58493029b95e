package nav

// A frontier's key is an estimate above a node's number, in one word.
const (
	costBits = 37 // 16 million diagonal steps
	nodeBits = 63 - costBits
	nodeMask = 1<<nodeBits - 1
)

// frontier hands back nodes lowest estimate first, and of equals the newest.
// It is a binary heap, with the best of the keys pushed since the last pop kept
// beside it: that one is often the next to be popped, and then never enters the heap.
type frontier struct {
	keys  []int
	fresh int // or none
}

const none = 1<<63 - 1

func (q *frontier) empty() bool { return len(q.keys) == 0 && q.fresh == none }
func (q *frontier) clear()      { q.keys, q.fresh = q.keys[:0], none }

func (q *frontier) push(node, estimate int) {
	key := estimate<<nodeBits | (nodeMask - node)
	if key, q.fresh = max(key, q.fresh), min(key, q.fresh); key == none {
		return
	}
	q.keys = append(q.keys, key)
	keys := q.keys
	at := len(keys) - 1
	for ; at > 0 && keys[(at-1)>>1] > key; at = (at - 1) >> 1 {
		keys[at] = keys[(at-1)>>1]
	}
	keys[at] = key
}

func (q *frontier) pop() (node int32, estimate int) {
	key := q.fresh
	q.fresh = none
	if keys := q.keys; len(keys) > 0 && keys[0] < key {
		top := keys[0]
		if key == none {
			key, q.keys = keys[len(keys)-1], keys[:len(keys)-1]
		}
		replaceTop(keys, key)
		key = top
	}
	return int32(nodeMask - key&nodeMask), key >> nodeBits
}

// replaceTop sinks a key from the root of a heap.
func replaceTop(keys []int, key int) {
	at, end := 0, len(keys)-1
	for child := 1; child <= end; child = 2*at + 1 {
		// The sign bit picks the lesser child. A branch here would be guessed wrong half the time.
		child += int(uint(keys[min(child+1, end)]-keys[child]) >> 63)
		if keys[child] >= key {
			break
		}
		keys[at], at = keys[child], child
	}
	keys[at] = key
}
