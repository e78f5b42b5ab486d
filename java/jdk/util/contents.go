package util

import (
	"iter"

	"github.com/mrplay/mrplay/java/vm"
)

// Contents is what a collection or a map holds.
type Contents struct {
	Size  int
	IsMap bool
	// Items yields a map's keys and values, or a collection's elements and nil, in the order of iteration.
	// It is valid until the machine runs again.
	Items iter.Seq2[*vm.Object, *vm.Object]
}

// Read lists one of the common collections or maps, or an instance of a subclass, from its fields.
// It runs no Java code. For any other object, and for one still under construction, ok is false.
func Read(o *vm.Object) (contents Contents, ok bool) {
	if o == nil {
		return Contents{}, false
	}
	for c := o.Class(); c != nil; c = c.Super {
		switch c.Name {
		case "java.util.ArrayList":
			return inArray(o.Field("elementData").R, 0, o.Field("size").Int())
		case "java.util.Vector":
			return inArray(o.Field("elementData").R, 0, o.Field("elementCount").Int())
		case "java.util.PriorityQueue":
			return inArray(o.Field("heap").R, 0, o.Field("size").Int())
		case "java.util.ArrayDeque":
			return inArray(o.Field("elements").R, o.Field("head").Int(), o.Field("size").Int())
		case "java.util.Arrays$ArrayList":
			if array := o.Field("array").R; array != nil {
				return inArray(array, 0, array.Len())
			}
		case "java.util.LinkedList":
			return inRing(o.Field("ends").R, o.Field("size").Int())
		case "java.util.LinkedHashMap":
			return entries(o, func(yield visitor) { walkChain(o.Field("eldest").R, "younger", yield) })
		case "java.util.HashMap", "java.util.concurrent.ConcurrentHashMap":
			return entries(o, func(yield visitor) { walkBins(o.Field("table").R, false, yield) })
		case "java.util.Hashtable":
			return entries(o, func(yield visitor) { walkBins(o.Field("table").R, true, yield) })
		case "java.util.TreeMap":
			tree := o.Field("tree").R
			return entries(tree, func(yield visitor) { walkTree(tree.Field("root").R, yield) })
		case "java.util.HashSet", "java.util.TreeKeys":
			return keysOf(o.Field("map").R)
		case "java.util.Unmodifiable$ListView", "java.util.Unmodifiable$CollectionView", "java.util.Unmodifiable$MapView":
			return Read(o.Field("inner").R)
		case "java.util.concurrent.CopyOnWriteArrayList", "java.util.concurrent.SnapshotQueue":
			return Read(o.Field("items").R)
		}
	}
	return Contents{}, false
}

type visitor = func(key, value *vm.Object) bool

// inArray lists size elements from start, wrapping round at the array's end.
func inArray(array *vm.Object, start, size int) (Contents, bool) {
	return Contents{Size: size, Items: func(yield visitor) {
		for i := 0; i < size && yield(array.Refs()[(start+i)%array.Len()], nil); {
			i++
		}
	}}, array != nil
}

func inRing(ends *vm.Object, size int) (Contents, bool) {
	return Contents{Size: size, Items: func(yield visitor) {
		for i, node := 0, ends; i < size; i++ {
			if node = node.Field("next").R; !yield(node.Field("item").R, nil) {
				return
			}
		}
	}}, ends != nil
}

func entries(sized *vm.Object, items iter.Seq2[*vm.Object, *vm.Object]) (Contents, bool) {
	if sized == nil {
		return Contents{}, false
	}
	return Contents{Size: sized.Field("size").Int(), IsMap: true, Items: items}, true
}

func keysOf(backing *vm.Object) (Contents, bool) {
	all, ok := Read(backing)
	return Contents{Size: all.Size, Items: func(yield visitor) {
		all.Items(func(key, _ *vm.Object) bool { return yield(key, nil) })
	}}, ok
}

// The walks report whether to go on.

func walkChain(node *vm.Object, link string, yield visitor) bool {
	for node != nil && yield(node.Field("key").R, node.Field("value").R) {
		node = node.Field(link).R
	}
	return node == nil
}

func walkBins(table *vm.Object, backwards bool, yield visitor) {
	for i := 0; table != nil && i < table.Len(); i++ {
		bin := i
		if backwards {
			bin = table.Len() - 1 - i
		}
		if !walkChain(table.Refs()[bin], "next", yield) {
			return
		}
	}
}

func walkTree(node *vm.Object, yield visitor) bool {
	return node == nil || walkTree(node.Field("left").R, yield) &&
		yield(node.Field("key").R, node.Field("value").R) && walkTree(node.Field("right").R, yield)
}
