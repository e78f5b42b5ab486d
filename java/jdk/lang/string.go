package lang

import (
	"strconv"

	"github.com/mrplay/mrplay/java/vm"
)

func declareString(c *vm.Natives) {
	c.Method("public int length()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Int(a[0].R.Len()), nil })
	c.Method("public boolean isEmpty()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(a[0].R.Len() == 0), nil
	})
	c.Method("public char charAt(int index)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if i := a[1].Int(); i < 0 || i >= a[0].R.Len() {
			return badIndex(i)
		}
		return vm.Int(a[0].R.CharAt(a[1].Int())), nil
	})
	c.Method("public boolean equals(Object other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(a[0].R.StringEquals(a[1].R)), nil
	})
	c.Method("public int hashCode()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(a[0].R.StringHash()), nil
	})
	c.Method("public int compareTo(String other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(a[0].R.StringCompare(a[1].R)), nil
	})
	c.Method("public String intern()", total(func(m *vm.Machine, a []vm.Value) vm.Value { return vm.Ref(m.Intern(a[0].R)) }))
	c.Method("public String substring(int begin)", substring)
	c.Method("public String substring(int begin, int end)", substring)
	c.Method("public String trim()", trim)
	c.Method("public String concat(String other)", concat)
	c.Method("public String[] split(String regex)", split)
	c.Method("public String[] split(String regex, int limit)", split)
	declareStringConversions(c)
	declareStringSearch(c)
	declareStringCase(c)
}

func declareStringConversions(c *vm.Natives) {
	c.Method("public String(String original)", pure(func(a []vm.Value) vm.Value {
		a[0].R.InitString(a[1].R)
		return vm.Value{}
	}))
	c.Method("public String(byte[] bytes, int offset, int length)", void(func(m *vm.Machine, a []vm.Value) error {
		_, err := checkSlice(a[1:])
		if err == nil {
			a[0].R.InitString(m.NewStringUTF8(a[1].R.Bytes()[a[2].Int():][:a[3].Int()]))
		}
		return err
	}))
	c.Method("private static byte[] checked(byte[] bytes, int offset, int length)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return checkSlice(a)
	})
	c.Method("public byte[] getBytes()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Ref(vm.WrapArray(m, a[0].R.AppendUTF8(nil)))
	}))
	c.Method("public char[] toCharArray()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		chars, err := m.NewArray(m.Class("char[]"), a[0].R.Len())
		if err == nil {
			copyChars(chars.Chars(), a[0].R, 0)
		}
		return vm.Ref(chars), err
	})
	c.Method("public void getChars(int begin, int end, char[] destination, int at)", getChars)
	c.Method("public static String valueOf(Object o)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return ref(m.ToString(a[0].R))
	})
	c.Method("public static String valueOf(char[] chars)", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Ref(m.NewStringUTF16(a[0].R.Chars()))
	}))
	c.Method("public static String valueOf(char[] chars, int offset, int count)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if _, err := checkSlice(a); err != nil {
			return vm.Value{}, err
		}
		return vm.Ref(m.NewStringUTF16(a[0].R.Chars()[a[1].Int():][:a[2].Int()])), nil
	})
	for _, k := range printedKinds {
		c.Method("public static String valueOf("+k.String()+" value)", primitiveToString(k))
	}
}

// printedKinds have their own overload of String.valueOf and of StringBuilder.append.
var printedKinds = [...]vm.Kind{vm.KindBoolean, vm.KindChar, vm.KindInt, vm.KindLong, vm.KindFloat, vm.KindDouble}

func primitiveToString(k vm.Kind) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Ref(m.PrimitiveToString(k, a[0])), nil }
}

func badIndex(index int) (vm.Value, error) {
	return throw(vm.StringIndexOutOfBounds, "String index out of range: "+strconv.Itoa(index))
}

// checkSlice takes an array, an offset and a count, and returns the array.
func checkSlice(a []vm.Value) (vm.Value, error) {
	switch offset, count := a[1].Int(), a[2].Int(); {
	case offset < 0:
		return badIndex(offset)
	case count < 0:
		return badIndex(count)
	case offset+count > a[0].R.Len():
		return badIndex(offset + count)
	}
	return a[0], nil
}

// checkRange throws as substring does.
func checkRange(begin, end, length int) (err error) {
	switch {
	case begin < 0:
		_, err = badIndex(begin)
	case end > length:
		_, err = badIndex(end)
	case end < begin:
		_, err = badIndex(end - begin)
	}
	return err
}

func substring(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s := a[0].R
	begin, end := a[1].Int(), optional(a, 2, s.Len())
	if err := checkRange(begin, end, s.Len()); err != nil {
		return vm.Value{}, err
	}
	return vm.Ref(m.Substring(s, begin, end)), nil
}

func getChars(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	begin, end, at := a[1].Int(), a[2].Int(), a[4].Int()
	if err := checkRange(begin, end, a[0].R.Len()); err != nil {
		return vm.Value{}, err
	}
	if !vm.InRange(at, end-begin, a[3].R.Len()) {
		return throw(vm.ArrayIndexOutOfBounds, "")
	}
	copyChars(a[3].R.Chars()[at:][:end-begin], a[0].R, begin)
	return vm.Value{}, nil
}

// copyChars fills dst from s, starting at from.
func copyChars(dst []uint16, s *vm.Object, from int) {
	text, ok := s.ASCII()
	if !ok {
		copy(dst, s.UTF16()[from:])
		return
	}
	for i := range dst {
		dst[i] = uint16(text[from+i])
	}
}

func trim(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s := a[0].R
	begin, end := 0, s.Len()
	for begin < end && s.CharAt(begin) <= ' ' {
		begin++
	}
	for begin < end && s.CharAt(end-1) <= ' ' {
		end--
	}
	return vm.Ref(m.Substring(s, begin, end)), nil
}

func concat(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	if a[1].R.Len() == 0 {
		return a[0], nil
	}
	b := m.TakeBuilder()
	if err := m.MakeRoom(b, a[0].R.Len()+a[1].R.Len()); err != nil {
		return vm.Value{}, err
	}
	b.AppendString(a[0].R)
	b.AppendString(a[1].R)
	return vm.Ref(m.FinishBuilder(b)), nil
}
