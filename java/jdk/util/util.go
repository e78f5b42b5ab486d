// Package util holds the members of java.util that are written in Go, and reads collections for the debugger.
package util

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// Register adds the members to a library that holds their classes' sources.
func Register(lib *vm.Library) {
	lib.Class("java.util.Arrays", declareArrays)
	lib.Class("java.util.ArrayList", declareArrayList)
	lib.Class("java.util.HashMap", declareHashMap)
	lib.Class("java.util.TreeMap", func(c *vm.Natives) {
		c.Method("private RedBlackTree.Node<K, V> descend(Object key)", descend)
	})
	lib.Class("java.util.RunSort", func(c *vm.Natives) {
		c.Method("private static boolean sortPlain(Object[] items, int from, int to)", sortPlain)
	})
	lib.Class("java.util.StringTokenizer", declareTokenizer)
	lib.Class("java.util.Random", func(c *vm.Natives) {
		c.Method("static long freshSeed()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
			return vm.Long(int64(m.Random())), nil
		})
	})
	lib.Class("java.security.MessageDigest", func(c *vm.Natives) {
		c.Method("private static byte[] hash(String algorithm, byte[] input)", digest)
	})
}

// digest hashes its input, or returns null if Java has no algorithm of that name.
func digest(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	var sum []byte
	switch name, input := strings.ToUpper(a[0].Str()), a[1].R.Bytes(); name {
	case "MD5":
		sum = new(md5.Sum(input))[:]
	case "SHA", "SHA1", "SHA-1":
		sum = new(sha1.Sum(input))[:]
	case "SHA-224":
		sum = new(sha256.Sum224(input))[:]
	case "SHA-256":
		sum = new(sha256.Sum256(input))[:]
	case "MD2", "SHA-384", "SHA-512", "SHA-512/224", "SHA-512/256":
		return vm.Value{}, exception.Unsupported("the digest " + name)
	default:
		return vm.Value{}, nil
	}
	return vm.Ref(vm.WrapArray(m, sum)), nil
}

// bind sets each slot to where the class keeps the field of that name.
func bind(c *vm.Class, slots map[string]*vm.Slot) {
	for name, slot := range slots {
		*slot = c.Field(name).Slot()
	}
}

// countChange increments a modCount, which is an int.
func countChange(modCount *int64) { *modCount = int64(int32(*modCount) + 1) }
