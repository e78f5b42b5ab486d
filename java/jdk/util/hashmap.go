package util

import "github.com/mrplay/mrplay/java/vm"

// A bin is crowded past this many nodes, or one fewer if the last came from a compute method.
const longestList = 8

// hashMaps works on the list bins of HashMap.java, and leaves trees, growth and linked order to that file.
type hashMaps struct {
	m    *vm.Machine
	node *vm.Class

	table, trees, size, modCount, threshold, linked, accessOrder vm.Slot // of a map
	hash, key, value, next                                       vm.Slot // of a node
}

func hashMapsOf(m *vm.Machine) *hashMaps {
	h := vm.State[hashMaps](m)
	if h.m == nil {
		h.m, h.node = m, m.Class("java.util.HashMap$Node")
		bind(h.node, map[string]*vm.Slot{"hash": &h.hash, "key": &h.key, "value": &h.value, "next": &h.next})
		bind(m.Class("java.util.HashMap"), map[string]*vm.Slot{
			"table": &h.table, "trees": &h.trees, "size": &h.size, "modCount": &h.modCount,
			"threshold": &h.threshold, "linked": &h.linked, "accessOrder": &h.accessOrder,
		})
	}
	return h
}

func declareHashMap(c *vm.Natives) {
	c.Method("public V get(Object key)", hashMapGet)
	c.Method("public V put(K key, V value)", hashMapPut)
	c.Method("private static int hash(Object key)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		hash, err := m.HashCode(a[0].R)
		return vm.Long(spread(hash)), err
	})
	c.Method("private Node<K, V> find(int hash, Object key)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		node, err := hashMapsOf(m).find(a[0].R, a[1].N, a[2].R)
		return vm.Ref(node), err
	})
	c.Method("private void link(int hash, K key, V value, boolean computed)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Value{}, hashMapsOf(m).link(a[0].R, a[1].N, a[2].R, a[3].R, a[4].Bool())
	})
	c.Method("private void deal(Node<K, V>[] old)", deal)
	c.Method("Node<K, V> after(Node<K, V> e)", after)
}

func spread(hash int32) int64 { return int64(hash ^ int32(uint32(hash)>>16)) }

func hashMapGet(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	h, this, key := hashMapsOf(m), a[0].R, a[1].R
	hash, err := m.HashCode(key)
	if err != nil {
		return vm.Value{}, err
	}
	node, err := h.find(this, spread(hash), key)
	if node == nil {
		return vm.Value{}, err
	}
	return vm.Ref(*node.RefAt(h.value)), h.touch(this, node)
}

func hashMapPut(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	h, this, key, value := hashMapsOf(m), a[0].R, a[1].R, a[2].R
	hash, err := m.HashCode(key)
	if err != nil {
		return vm.Value{}, err
	}
	node, err := h.find(this, spread(hash), key)
	if err != nil {
		return vm.Value{}, err
	}
	if node != nil {
		old := *node.RefAt(h.value)
		*node.RefAt(h.value) = value
		return vm.Ref(old), h.touch(this, node)
	}
	if err = h.link(this, spread(hash), key, value, false); err == nil && *this.PrimAt(h.linked) != 0 {
		_, err = m.Invoke(this, "added()")
	}
	return vm.Value{}, err
}

// call runs a private method of HashMap, even if a subclass has one of that name.
func (h *hashMaps) call(this *vm.Object, key string, args ...vm.Value) error {
	_, err := h.m.CallOn(h.m.Class("java.util.HashMap").Method(key), this, args...)
	return err
}

func (h *hashMaps) touch(this, node *vm.Object) (err error) {
	if *this.PrimAt(h.accessOrder) != 0 {
		_, err = h.m.Invoke(this, "accessed(java.util.HashMap$Node)", vm.Ref(node))
	}
	return err
}

// bin returns the head of the list for a hash, and the list's tree if it has one. The table must exist.
func (h *hashMaps) bin(this *vm.Object, hash int64) (head **vm.Object, tree *vm.Object) {
	bins := (*this.RefAt(h.table)).Refs()
	i := int(hash) & (len(bins) - 1)
	if trees := *this.RefAt(h.trees); trees != nil {
		tree = trees.Refs()[i]
	}
	return &bins[i], tree
}

// find returns the node of a key, or nil.
func (h *hashMaps) find(this *vm.Object, hash int64, key *vm.Object) (*vm.Object, error) {
	if *this.RefAt(h.table) == nil {
		return nil, nil
	}
	head, tree := h.bin(this, hash)
	if tree != nil {
		node, err := h.m.Invoke(tree, "find(int,java.lang.Object)", vm.Long(hash), vm.Ref(key))
		return node.R, err
	}
	for node := *head; node != nil; node = *node.RefAt(h.next) {
		if *node.PrimAt(h.hash) != hash {
			continue
		}
		held := *node.RefAt(h.key)
		if held == key {
			return node, nil
		}
		if equal, err := h.m.Equals(key, held); err != nil {
			return nil, err
		} else if equal {
			return node, nil
		}
	}
	return nil, nil
}

// link adds a key that is absent. One from a compute method goes first in its list, and any other last.
func (h *hashMaps) link(this *vm.Object, hash int64, key, value *vm.Object, computed bool) error {
	if *this.RefAt(h.table) == nil {
		if err := h.call(this, "grow()"); err != nil {
			return err
		}
	}
	node, err := h.newNode(this)
	if err != nil {
		return err
	}
	*node.PrimAt(h.hash), *node.RefAt(h.key), *node.RefAt(h.value) = hash, key, value
	*this.PrimAt(h.size)++
	countChange(this.PrimAt(h.modCount))

	if head, tree := h.bin(this, hash); tree != nil {
		err = h.call(this, "linkInTree(java.util.HashMap$Node)", vm.Ref(node))
	} else if h.linkInList(head, node, computed) {
		err = h.call(this, "relieve(int)", vm.Long(hash))
	}
	if err == nil && !computed && *this.PrimAt(h.size) > *this.PrimAt(h.threshold) {
		err = h.call(this, "grow()")
	}
	return err
}

func (h *hashMaps) newNode(this *vm.Object) (*vm.Object, error) {
	if *this.PrimAt(h.linked) == 0 {
		return h.m.Alloc(h.node), nil
	}
	node, err := h.m.Invoke(this, "newNode()")
	return node.R, err
}

func (h *hashMaps) linkInList(head **vm.Object, node *vm.Object, atFront bool) (crowded bool) {
	length, end := 1, head
	for ; *end != nil; end = (*end).RefAt(h.next) {
		length++
	}
	if atFront {
		*head, *node.RefAt(h.next) = node, *head
		return length >= longestList
	}
	*end = node
	return length > longestList
}

// deal moves each list of the old table to its two heirs in one twice as long, keeping its order.
func deal(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	h, old := hashMapsOf(m), a[1].R.Refs()
	bins := (*a[0].R.RefAt(h.table)).Refs()
	for i, node := range old {
		low, high := &bins[i], &bins[i+len(old)]
		for ; node != nil; node = *node.RefAt(h.next) {
			if int(*node.PrimAt(h.hash))&len(old) == 0 {
				*low, low = node, node.RefAt(h.next)
			} else {
				*high, high = node, node.RefAt(h.next)
			}
		}
		*low, *high = nil, nil
	}
	return vm.Value{}, nil
}

// after returns the node that follows another in the order of iteration, or for null the first.
func after(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	h, this, node := hashMapsOf(m), a[0].R, a[1].R
	if node != nil && *node.RefAt(h.next) != nil {
		return vm.Ref(*node.RefAt(h.next)), nil
	}
	if *this.PrimAt(h.size) == 0 {
		return vm.Value{}, nil
	}
	bins := (*this.RefAt(h.table)).Refs()
	if node != nil {
		bins = bins[int(*node.PrimAt(h.hash))&(len(bins)-1)+1:]
	}
	for _, head := range bins {
		if head != nil {
			return vm.Ref(head), nil
		}
	}
	return vm.Value{}, nil
}
