package text

import (
	"github.com/mrplay/mrplay/java/jdk/format"
	"github.com/mrplay/mrplay/java/vm"
)

// arguments is the Object[] given to a format. Java takes a null array as any number of nulls.
type arguments struct {
	m      *vm.Machine
	array  *vm.Object
	locale *vm.Object
}

func (a *arguments) at(i int) *vm.Object {
	if a.array == nil {
		return nil
	}
	return a.array.Refs()[i]
}

func (a *arguments) Len() int {
	if a.array == nil {
		return 1 << 30
	}
	return a.array.Len()
}

func (a *arguments) Value(i int) format.Value {
	o := a.at(i)
	if o == nil {
		return format.Value{Kind: format.Null}
	}
	class := o.Class()
	value := format.Value{Kind: format.Other, Class: class.JavaName()}
	switch class.Boxes {
	case vm.KindBoolean:
		value.Kind, value.Int = format.Boolean, o.Unbox().Long()
	case vm.KindChar:
		value.Kind, value.Int = format.Character, o.Unbox().Long()
	case vm.KindByte, vm.KindShort, vm.KindInt, vm.KindLong:
		value.Kind, value.Int = format.Integer, o.Unbox().Long()
		value.Bits = [...]int{vm.KindByte: 8, vm.KindShort: 16, vm.KindInt: 32, vm.KindLong: 64}[class.Boxes]
	case vm.KindFloat, vm.KindDouble:
		value.Kind, value.Float = format.Float, o.Unbox().Double()
	}
	switch class.Name {
	case bigInteger:
		value.Kind = format.BigInteger
	case "java.math.BigDecimal":
		value.Kind = format.BigDecimal
	}
	return value
}

func (a *arguments) String(i int) (string, error) {
	text, err := a.m.ToString(a.at(i))
	if text == nil {
		return "null", err
	}
	return text.Str(), err
}

func (a *arguments) Hash(i int) (int32, error) { return a.m.HashCode(a.at(i)) }

func (a *arguments) Date(i int, field byte) (string, bool, error) {
	text, err := a.m.InvokeStatic("java.util.DateConversion", "format(java.lang.Object,char,java.util.Locale)",
		vm.Ref(a.at(i)), vm.Int(int(field)), vm.Ref(a.locale))
	if err != nil || text.R == nil {
		return "", false, err
	}
	return text.Str(), true, nil
}

func (a *arguments) Reserve(size int) error {
	if size < maxScratch {
		return nil
	}
	return a.m.Reserve(4 * min(size, 1<<28))
}

// render does String.format. On an error, it returns the text that came before it.
func render(m *vm.Machine, locale, source, array *vm.Object) ([]byte, error) {
	templates, key := vm.State[cache[string, format.Template]](m), source.Str()
	template, ok := templates.values[key]
	if !ok {
		var err error
		if template, err = format.Parse(key); err != nil {
			return nil, err
		}
		templates.put(key, template)
	}
	var symbols vm.Value
	if locale != nil {
		var err error
		if symbols, err = m.InvokeStatic("java.util.Formatter", "symbols(java.util.Locale)", vm.Ref(locale)); err != nil {
			return nil, err
		}
	}
	return template.Append(make([]byte, 0, len(key)+32), &arguments{m, array, locale}, symbolsOf(symbols.R))
}

func declareStringFormat(c *vm.Natives) {
	c.Method("public static String format(String format, Object... args)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, err := render(m, nil, a[0].R, a[1].R)
		return vm.Ref(m.NewStringUTF8(text)), err
	})
	c.Method("public static String format(java.util.Locale locale, String format, Object... args)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, err := render(m, a[0].R, a[1].R, a[2].R)
		return vm.Ref(m.NewStringUTF8(text)), err
	})
}

func declareFormatter(c *vm.Natives) {
	c.Method("private static void render(StringBuilder out, Locale locale, String format, Object[] args)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		out := a[0].R.Data().(*vm.Builder)
		text, err := render(m, a[1].R, a[2].R, a[3].R)
		out.AppendText(string(text))
		return vm.Value{}, err
	})
}
