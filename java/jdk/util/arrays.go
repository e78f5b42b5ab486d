package util

import (
	"math"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// declareArrays declares the overloads of Arrays. In a signature, E stands for each element type in turn.
func declareArrays(c *vm.Natives) {
	numbers := []string{"int", "long", "double", "float", "char", "short", "byte"}
	primitives := append(slices.Clone(numbers), "boolean")
	overload := func(types []string, signature string, f vm.Native) {
		for _, name := range types {
			c.Method("public static "+strings.ReplaceAll(signature, "E", name), f)
		}
	}
	for _, name := range []string{"sort", "parallelSort"} {
		overload(numbers, "void "+name+"(E[] a)", whole(sortRange))
		overload(numbers, "void "+name+"(E[] a, int from, int to)", ranged(sortRange))
	}
	overload(numbers, "int binarySearch(E[] a, E key)", whole(searchRange))
	overload(numbers, "int binarySearch(E[] a, int from, int to, E key)", ranged(searchRange))
	overload(append(primitives, "Object"), "void fill(E[] a, E value)", whole(fillRange))
	overload(append(primitives, "Object"), "void fill(E[] a, int from, int to, E value)", ranged(fillRange))
	overload(primitives, "E[] copyOf(E[] a, int length)", copyOf)
	overload(primitives, "E[] copyOfRange(E[] a, int from, int to)", copyOfRange)
	overload(primitives, "boolean equals(E[] a, E[] b)", primitivesEqual)
	overload(primitives, "int hashCode(E[] a)", hashPrimitives)
	overload(primitives, "String toString(E[] a)", showPrimitives)
	c.Method("public static <T> T[] copyOf(T[] a, int length)", copyOf)
	c.Method("public static <T> T[] copyOfRange(T[] a, int from, int to)", copyOfRange)
	c.Method("private static boolean primitivesEqual(Object a, Object b)", primitivesEqual)
	c.Method("private static int hashPrimitives(Object a)", hashPrimitives)
	c.Method("private static String showPrimitives(Object a)", showPrimitives)
	c.Method("private static void checkRange(Object[] a, int from, int to)",
		ranged(func(*vm.Object, int, int, vm.Value) (vm.Value, error) { return vm.Value{}, nil }))
}

// A rangeFunc works on array[from:to]. Last is the method's last argument.
type rangeFunc func(array *vm.Object, from, to int, last vm.Value) (vm.Value, error)

func whole(f rangeFunc) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return f(a[0].R, 0, a[0].R.Len(), a[len(a)-1]) }
}

func ranged(f rangeFunc) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		const outOfRange = "Array index out of range: %d"
		length, from, to := a[0].R.Len(), a[1].Int(), a[2].Int()
		switch {
		case from > to:
			return vm.Value{}, exception.New(exception.IllegalArgument, "fromIndex(%d) > toIndex(%d)", from, to)
		case from < 0:
			return vm.Value{}, exception.New(vm.ArrayIndexOutOfBounds, outOfRange, from)
		case to > length:
			return vm.Value{}, exception.New(vm.ArrayIndexOutOfBounds, outOfRange, to)
		}
		return f(a[0].R, from, to, a[len(a)-1])
	}
}

func elementKind(array *vm.Object) vm.Kind { return array.Class().Elem.Kind }

func isFloating(k vm.Kind) bool { return k == vm.KindFloat || k == vm.KindDouble }

// doubleBits is Double.doubleToLongBits, which knows one NaN.
func doubleBits(v vm.Value) int64 {
	if math.IsNaN(v.Double()) {
		return 0x7ff8 << 48
	}
	return v.N
}

// flipNegative turns the bits of a double into an integer of the same order, and back.
func flipNegative(n int64) int64 { return n ^ (n>>63)&math.MaxInt64 }

// rank orders primitives as their boxes do: -0.0 before 0.0, and NaN last.
func rank(k vm.Kind, v vm.Value) int64 {
	if isFloating(k) {
		return flipNegative(doubleBits(v))
	}
	return v.N
}

func sortRange(array *vm.Object, from, to int, _ vm.Value) (vm.Value, error) {
	k, ranks := elementKind(array), make([]int64, to-from)
	for i := range ranks {
		ranks[i] = rank(k, array.Index(from+i))
	}
	slices.Sort(ranks)
	for i, n := range ranks {
		if isFloating(k) {
			n = flipNegative(n)
		}
		array.SetIndex(from+i, vm.Long(n))
	}
	return vm.Value{}, nil
}

// searchRange probes where Java does, so that it finds the same one of several equal elements.
func searchRange(array *vm.Object, from, to int, key vm.Value) (vm.Value, error) {
	k := elementKind(array)
	for wanted := rank(k, key); from < to; {
		middle := (from + to - 1) / 2
		switch found := rank(k, array.Index(middle)); {
		case found == wanted:
			return vm.Int(middle), nil
		case found < wanted:
			from = middle + 1
		default:
			to = middle
		}
	}
	return vm.Int(-from - 1), nil
}

func fillRange(array *vm.Object, from, to int, value vm.Value) (vm.Value, error) {
	if from == to {
		return vm.Value{}, nil
	}
	if elementKind(array) == vm.KindRef && value.R != nil && !value.R.InstanceOf(array.Class().Elem) {
		return vm.Value{}, vm.ArrayStoreError(value.R)
	}
	array.SetIndex(from, value)
	for done := 1; done < to-from; done *= 2 {
		vm.CopyElements(array, from+done, array, from, min(done, to-from-done))
	}
	return vm.Value{}, nil
}

func copyOf(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	return copyPadded(m, a[0].R, 0, a[1].Int())
}

func copyOfRange(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	from, to := a[1].Int(), a[2].Int()
	if from > to {
		return vm.Value{}, exception.New(exception.IllegalArgument, "%d > %d", from, to)
	}
	if from < 0 || from > a[0].R.Len() {
		return vm.Value{}, &exception.Error{Class: vm.ArrayIndexOutOfBounds}
	}
	return copyPadded(m, a[0].R, from, to-from)
}

func copyPadded(m *vm.Machine, array *vm.Object, from, length int) (vm.Value, error) {
	twin, err := m.NewArray(array.Class(), length)
	if err == nil {
		vm.CopyElements(twin, 0, array, from, min(length, array.Len()-from))
	}
	return vm.Ref(twin), err
}

func primitivesEqual(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	x, y := a[0].R, a[1].R
	if x == nil || y == nil || x.Class() != y.Class() || x.Len() != y.Len() {
		return vm.Bool(x == y), nil
	}
	k := elementKind(x)
	for i := range x.Len() {
		if rank(k, x.Index(i)) != rank(k, y.Index(i)) {
			return vm.Bool(false), nil
		}
	}
	return vm.Bool(true), nil
}

func hashPrimitives(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	array := a[0].R
	if array == nil {
		return vm.Int(0), nil
	}
	k, hash := elementKind(array), int32(1)
	for i := range array.Len() {
		v := array.Index(i)
		element := v.Int32() // the hash of any integer narrower than long
		if k == vm.KindBoolean || k > vm.KindInt {
			var err error
			if element, err = m.HashCode(m.Box(k, v)); err != nil {
				return vm.Value{}, err
			}
		}
		hash = 31*hash + element
	}
	return vm.Int(hash), nil
}

func showPrimitives(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	array := a[0].R
	if array == nil {
		return m.Str("null"), nil
	}
	var text vm.Builder
	text.AppendChar('[')
	for i := range array.Len() {
		if i > 0 {
			text.AppendText(", ")
		}
		text.AppendPrimitive(elementKind(array), array.Index(i))
	}
	text.AppendChar(']')
	return vm.Ref(text.Build(m)), nil
}
