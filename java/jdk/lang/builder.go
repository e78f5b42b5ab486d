package lang

import (
	"slices"
	"unicode"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

func registerBuilders(lib *vm.Library) {
	lib.Class("java.lang.AbstractStringBuilder", declareAbstractBuilder)
	for _, name := range []string{"StringBuilder", "StringBuffer"} {
		lib.Class("java.lang."+name, func(c *vm.Natives) {
			declareBuilderConstructors(c, "public "+name)
			declareAppend(c, "public "+name+" ")
			declareEdits(c, "public "+name+" ")
		})
	}
}

func builder(v vm.Value) *vm.Builder { return v.R.Data().(*vm.Builder) }

// defaultCapacity is the room that a new builder shows beyond its text.
const defaultCapacity = 16

func declareAbstractBuilder(c *vm.Natives) {
	vm.Holds[vm.Builder](c)
	c.Method("public int length()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Int(builder(a[0]).Len()), nil })
	c.Method("public String toString()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(builder(a[0]).Build(m)), nil
	})
	c.Method("public char charAt(int index)", atIndex(func(b *vm.Builder, i int, _ []vm.Value) vm.Value { return vm.Int(b.CharAt(i)) }))
	c.Method("public void setCharAt(int index, char c)", atIndex(func(b *vm.Builder, i int, a []vm.Value) vm.Value {
		b.SetCharAt(i, a[2].Char())
		return vm.Value{}
	}))
	c.Method("public String substring(int start, int end)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if err := checkRange(a[1].Int(), a[2].Int(), builder(a[0]).Len()); err != nil {
			return vm.Value{}, err
		}
		return vm.Ref(builder(a[0]).Slice(m, a[1].Int(), a[2].Int())), nil
	})
	c.Method("public void setLength(int length)", setLength)
	c.Method("public int capacity()", pure(func(a []vm.Value) vm.Value { return vm.Int(capacity(builder(a[0]))) }))
	c.Method("public void ensureCapacity(int least)", pure(func(a []vm.Value) vm.Value {
		if b := builder(a[0]); a[1].Int32() > capacity(b) {
			b.Capacity = max(a[1].Int32(), 2*b.Capacity+2)
		}
		return vm.Value{}
	}))
	c.Method("public void trimToSize()", pure(func(a []vm.Value) vm.Value {
		builder(a[0]).Capacity = int32(builder(a[0]).Len())
		return vm.Value{}
	}))
}

// capacity grows as Java's would have, had the text come in small pieces.
func capacity(b *vm.Builder) int32 {
	for int(b.Capacity) < b.Len() {
		b.Capacity = int32(min(2*int(b.Capacity)+2, vm.MaxLength))
	}
	return b.Capacity
}

// atIndex adapts a member whose first argument must be the index of a char.
func atIndex(f func(b *vm.Builder, i int, a []vm.Value) vm.Value) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b, i := builder(a[0]), a[1].Int()
		if i < 0 || i >= b.Len() {
			return badIndex(i)
		}
		return f(b, i, a), nil
	}
}

func setLength(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	b, length := builder(a[0]), a[1].Int()
	if length < 0 {
		return badIndex(length)
	}
	if err := m.MakeRoom(b, length-b.Len()); err != nil {
		return vm.Value{}, err
	}
	for b.Len() < length {
		b.AppendChar(0)
	}
	b.Truncate(length)
	return vm.Value{}, nil
}

func declareBuilderConstructors(c *vm.Natives, constructor string) {
	start := func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b := builder(a[0])
		b.Start()
		if b.Capacity = int32(optional(a, 1, defaultCapacity)); b.Capacity < 0 {
			return throw("java.lang.NegativeArraySizeException", "")
		}
		return vm.Value{}, nil
	}
	c.Method(constructor+"()", start)
	c.Method(constructor+"(int capacity)", start)
	c.Method(constructor+"(String text)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		b := builder(a[0])
		b.Start()
		b.Capacity = int32(min(a[1].R.Len()+defaultCapacity, vm.MaxLength))
		return appendObject(m, a)
	})
}

// argument turns the arguments of an overload of append, or of insert after its offset, into a String.
type argument struct {
	params string
	text   func(m *vm.Machine, a []vm.Value) (vm.Value, error)
}

func objectText(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	text, err := m.ToString(a[0].R)
	if text == nil && err == nil {
		return m.Str("null"), nil
	}
	return vm.Ref(text), err
}

var sliceArguments = [...]argument{
	{"char[] chars", total(func(m *vm.Machine, a []vm.Value) vm.Value { return vm.Ref(m.NewStringUTF16(a[0].R.Chars())) })},
	{"char[] chars, int offset, int count", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if !vm.InRange(a[1].Int(), a[2].Int(), a[0].R.Len()) {
			return throw(vm.ArrayIndexOutOfBounds, "")
		}
		return vm.Ref(m.NewStringUTF16(a[0].R.Chars()[a[1].Int():][:a[2].Int()])), nil
	}},
	{"CharSequence text, int start, int end", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, err := objectText(m, a)
		if err != nil {
			return vm.Value{}, err
		}
		start, end, length := a[1].Int(), a[2].Int(), text.R.Len()
		if !vm.InRange(start, end-start, length) {
			return vm.Value{}, exception.New(vm.IndexOutOfBounds, "start %d, end %d, s.length() %d", start, end, length)
		}
		return vm.Ref(m.Substring(text.R, start, end)), nil
	}},
}

func declareAppend(c *vm.Natives, method string) {
	for _, param := range []string{"String text", "Object o", "CharSequence text", "StringBuffer text"} {
		c.Method(method+"append("+param+")", appendObject)
	}
	for _, k := range printedKinds {
		c.Method(method+"append("+k.String()+" value)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			b := builder(a[0])
			b.AppendPrimitive(k, a[1])
			return a[0], m.MakeRoom(b, 1)
		})
	}
	for _, arg := range sliceArguments {
		c.Method(method+"append("+arg.params+")", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			text, err := arg.text(m, a[1:])
			if err == nil {
				err = m.Append(builder(a[0]), text.R)
			}
			return a[0], err
		})
	}
	c.Method(method+"appendCodePoint(int codePoint)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if uint(a[1].Int()) > unicode.MaxRune {
			return throw(exception.IllegalArgument, "")
		}
		builder(a[0]).AppendCodePoint(a[1].Int32())
		return a[0], nil
	})
}

func appendObject(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	return a[0], m.Append(builder(a[0]), a[1].R)
}

func declareEdits(c *vm.Natives, method string) {
	inserted := append(sliceArguments[:], argument{"String text", objectText}, argument{"Object o", objectText},
		argument{"CharSequence text", objectText})
	for _, k := range printedKinds {
		inserted = append(inserted, argument{k.String() + " value", primitiveToString(k)})
	}
	for _, arg := range inserted {
		c.Method(method+"insert(int at, "+arg.params+")", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			text, err := arg.text(m, a[2:])
			if err != nil {
				return vm.Value{}, err
			}
			b, at := builder(a[0]), a[1].Int()
			if at < 0 || at > b.Len() {
				return badIndex(at)
			}
			return a[0], edit(m, b, at, at, text.R)
		})
	}
	c.Method(method+"deleteCharAt(int index)", atIndex(func(b *vm.Builder, i int, a []vm.Value) vm.Value {
		b.Replace(i, i+1, nil)
		return a[0]
	}))
	c.Method(method+"delete(int start, int end)", deleteRange)
	c.Method(method+"replace(int start, int end, String text)", replaceRange)
	c.Method(method+"reverse()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		b := builder(a[0])
		text := codePoints(b.Build(m).UTF16())
		b.Reset()
		for _, r := range slices.Backward(text) {
			b.AppendCodePoint(r)
		}
		return a[0]
	}))
}

func edit(m *vm.Machine, b *vm.Builder, start, end int, text *vm.Object) error {
	if err := m.MakeRoom(b, text.Len()); err != nil {
		return err
	}
	b.Replace(start, end, text)
	return m.Poll(b.Len() / bytesPerStatement)
}

func deleteRange(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	b := builder(a[0])
	start, end := a[1].Int(), min(a[2].Int(), b.Len())
	if start < 0 {
		return badIndex(start)
	}
	if start > end {
		return throw(vm.StringIndexOutOfBounds, "")
	}
	b.Replace(start, end, nil)
	return a[0], nil
}

func replaceRange(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	switch b, start, end := builder(a[0]), a[1].Int(), a[2].Int(); {
	case start < 0:
		return badIndex(start)
	case start > b.Len():
		return throw(vm.StringIndexOutOfBounds, "start > length()")
	case start > end:
		return throw(vm.StringIndexOutOfBounds, "start > end")
	default:
		return a[0], edit(m, b, start, min(end, b.Len()), a[3].R)
	}
}
