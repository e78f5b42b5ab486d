package util

import (
	"cmp"
	"slices"

	"github.com/mrplay/mrplay/java/vm"
)

// treeMaps is where TreeMap.java keeps what a search reads.
type treeMaps struct {
	bound                  bool
	comparator, tree, sign vm.Slot // of a map
	root                   vm.Slot // of its tree
	key, left, right       vm.Slot // of a node
}

func treeMapsOf(m *vm.Machine) *treeMaps {
	t := vm.State[treeMaps](m)
	if !t.bound {
		bind(m.Class("java.util.TreeMap"), map[string]*vm.Slot{"comparator": &t.comparator, "tree": &t.tree, "sign": &t.sign})
		bind(m.Class("java.util.RedBlackTree"), map[string]*vm.Slot{"root": &t.root})
		bind(m.Class("java.util.RedBlackTree$Node"), map[string]*vm.Slot{"key": &t.key, "left": &t.left, "right": &t.right})
		t.bound = true
	}
	return t
}

// descend searches a TreeMap for a key. It returns the last node that it compared the key with, null in an
// empty map, and leaves that comparison in the field sign.
func descend(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	t, this, key := treeMapsOf(m), a[0].R, a[1].R
	comparator, sign := *this.RefAt(t.comparator), 0
	var last *vm.Object
	for node := *(*this.RefAt(t.tree)).RefAt(t.root); node != nil; {
		var err error
		if comparator == nil {
			sign, err = m.Compare(key, *node.RefAt(t.key))
		} else {
			var result vm.Value
			result, err = m.Invoke(comparator, "compare(java.lang.Object,java.lang.Object)", vm.Ref(key), vm.Ref(*node.RefAt(t.key)))
			sign = result.Int()
		}
		if err != nil {
			return vm.Value{}, err
		}
		switch last = node; {
		case sign < 0:
			node = *node.RefAt(t.left)
		case sign > 0:
			node = *node.RefAt(t.right)
		default:
			node = nil
		}
	}
	*this.PrimAt(t.sign) = int64(sign)
	return vm.Ref(last), nil
}

// sortPlain sorts items[from:to] into natural order if all are strings or all are boxes of one class, and
// reports whether they were. No program can tell one stable sort of these from another.
func sortPlain(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	items := a[0].R.Refs()[a[1].Int():a[2].Int()]
	first := items[0]
	if slices.ContainsFunc(items, func(o *vm.Object) bool { return o == nil || o.Class() != first.Class() }) {
		return vm.Bool(false), nil
	}
	kind := first.Class().Boxes
	if kind == vm.KindVoid && !first.IsString() {
		return vm.Bool(false), nil
	}
	type item struct {
		rank  int64
		index int
	}
	order, unsorted := make([]item, len(items)), slices.Clone(items)
	for i, o := range items {
		order[i].index = i
		if kind != vm.KindVoid {
			order[i].rank = rank(kind, o.Unbox())
		}
	}
	slices.SortFunc(order, func(x, y item) int {
		sign := cmp.Compare(x.rank, y.rank)
		if kind == vm.KindVoid {
			sign = unsorted[x.index].StringCompare(unsorted[y.index])
		}
		if sign == 0 {
			return x.index - y.index
		}
		return sign
	})
	for i, next := range order {
		items[i] = unsorted[next.index]
	}
	return vm.Bool(true), nil
}
