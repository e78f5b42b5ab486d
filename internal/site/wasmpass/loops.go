package wasmpass

import "slices"

// loop is a natural loop, or with no head the whole function.
type loop struct {
	head   *block
	parent *loop
	// items are its own blocks and the heads of the loops directly in it, such that only a jump to head goes back.
	items []*block
	// resumable says that a goroutine may be resumed inside.
	resumable bool
}

// place is where a block lies in its function's flow.
type place struct {
	first, last int // the numbers that a depth-first walk gave it and its last descendant; 0 if unreached
	from        []*block
	loop        *loop // the innermost
}

func (b *block) isAncestorOf(other *block) bool {
	return b.first <= other.first && other.first <= b.last
}

func (b *block) isHead() bool { return b.loop != nil && b.loop.head == b }

// findLoops orders the blocks and nests them. It fails if a jump enters a loop other than at its head.
func (f *function) findLoops() bool {
	var entered, left []*block
	var walk func(*block)
	walk = func(b *block) {
		entered = append(entered, b)
		b.first = len(entered)
		for _, next := range b.successors() {
			if next.from = append(next.from, b); next.first == 0 {
				walk(next)
			}
		}
		b.last, left = len(entered), append(left, b)
	}
	for _, b := range f.blocks {
		if b.resumable && b.first == 0 {
			walk(b)
		}
	}
	for _, head := range slices.Backward(entered) { // inner loops first
		if !gather(head) {
			return false
		}
	}
	f.top = &loop{}
	for _, b := range slices.Backward(left) {
		f.add(b)
	}
	return true
}

// gather makes the loop of which a block is the head, if it is one.
func gather(head *block) bool {
	work := slices.DeleteFunc(slices.Clone(head.from), func(b *block) bool { return !head.isAncestorOf(b) })
	if len(work) == 0 {
		return true
	}
	l := &loop{head: head}
	head.loop = l
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		outer := b.loop
		for outer != nil && outer.parent != nil {
			outer = outer.parent
		}
		switch {
		case outer == l:
			continue
		case outer != nil:
			outer.parent, b = l, outer.head
		default:
			b.loop = l
		}
		if !head.isAncestorOf(b) {
			return false
		}
		work = append(work, b.from...)
	}
	return true
}

// add lists a block in its loop, and a loop's head in the loop around it too.
func (f *function) add(b *block) {
	if b.loop == nil {
		b.loop = f.top
	} else if b.isHead() {
		if b.loop.parent == nil {
			b.loop.parent = f.top
		}
		b.loop.parent.items = append(b.loop.parent.items, b)
	}
	b.loop.items = append(b.loop.items, b)
	for l := b.loop; b.resumable && l != nil; l = l.parent {
		l.resumable = true
	}
}

// itemFor returns the item of a loop that is or holds a block, or nil.
func (l *loop) itemFor(b *block) *block {
	for inner := b.loop; inner != nil; b, inner = inner.head, inner.parent {
		if inner == l {
			return b
		}
	}
	return nil
}
