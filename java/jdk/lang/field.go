package lang

import (
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

func fieldOf(v vm.Value) *vm.Field { return v.R.Data().(*vm.Field) }

func declareField(c *vm.Natives) {
	declareMember(c, func(v vm.Value) (*vm.Class, vm.Flags) { return fieldOf(v).Class, fieldOf(v).Flags })
	c.Method("public String getName()", total(func(m *vm.Machine, a []vm.Value) vm.Value { return interned(m, fieldOf(a[0]).Name) }))
	c.Method("public Class<?> getType()", total(func(m *vm.Machine, a []vm.Value) vm.Value { return mirror(m, fieldOf(a[0]).Type) }))
	c.Method("public boolean isEnumConstant()", pure(func(a []vm.Value) vm.Value { return vm.Bool(fieldOf(a[0]).Flags&vm.Enum != 0) }))
	declareAccessors(c, "public ", "Object o", " throws IllegalArgumentException, IllegalAccessException", getField, setField)
}

func declareArray(c *vm.Natives) {
	c.Method("public static Object newInstance(Class<?> componentType, int length)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[0].R.Mirrored().Kind == vm.KindVoid {
			return throw(exception.IllegalArgument, "")
		}
		return ref(m.NewArray(a[0].R.Mirrored().ArrayOf(), a[1].Int()))
	})
	c.Method("public static int getLength(Object array)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[0].R.Class().Elem == nil {
			return vm.Value{}, notAnArray()
		}
		return vm.Int(a[0].R.Len()), nil
	})
	declareAccessors(c, "public static ", "Object array, int index", "", getElement, setElement)
}

// declareAccessors declares get and set, and getInt, setInt and so on for each primitive.
// The first two arguments say where the value is.
func declareAccessors(c *vm.Natives, prefix, place, throws string, get vm.Native, set func(m *vm.Machine, a []vm.Value, o *vm.Object) error) {
	c.Method(prefix+"Object get("+place+")"+throws, get)
	c.Method(prefix+"void set("+place+", Object value)"+throws, void(func(m *vm.Machine, a []vm.Value) error { return set(m, a, a[2].R) }))
	for k := vm.KindBoolean; k < vm.KindRef; k++ {
		name := k.String()
		suffix := strings.ToUpper(name[:1]) + name[1:]
		c.Method(prefix+name+" get"+suffix+"("+place+")"+throws, func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			box, err := get(m, a)
			v, ok := assign(box.R, m.Class(name))
			if err == nil && !ok {
				return throw(exception.IllegalArgument, "argument type mismatch")
			}
			return v, err
		})
		c.Method(prefix+"void set"+suffix+"("+place+", "+name+" value)"+throws, void(func(m *vm.Machine, a []vm.Value) error {
			return set(m, a, m.Box(k, a[2]))
		}))
	}
}

func checkField(m *vm.Machine, a []vm.Value) error {
	f := fieldOf(a[0])
	if f.Flags&vm.Static == 0 && !a[1].R.Class().Extends(f.Class) {
		return cannotSet(m, exception.IllegalArgument, f, a[1].R)
	}
	return checkMember(m, a[0], f.Class, f.Flags)
}

func cannotSet(m *vm.Machine, class string, f *vm.Field, o *vm.Object) error {
	kind, value := m.Class(f.Type).JavaName(), "null value"
	if f.Flags&vm.Final != 0 {
		kind = "final " + kind
	}
	if f.Flags&vm.Static != 0 {
		kind = "static " + kind
	}
	if o != nil {
		value = o.Class().JavaName()
	}
	return exception.New(class, "Can not set %s field %s.%s to %s", kind, f.Class.Name, f.Name, value)
}

func getField(m *vm.Machine, a []vm.Value) (v vm.Value, err error) {
	f := fieldOf(a[0])
	if err := checkField(m, a); err != nil {
		return vm.Value{}, err
	}
	if f.Flags&vm.Static != 0 {
		v, err = m.GetStatic(f)
	} else {
		v = a[1].R.Get(f)
	}
	return asObject(m, f.Kind, v), err
}

func setField(m *vm.Machine, a []vm.Value, o *vm.Object) error {
	f := fieldOf(a[0])
	if err := checkField(m, a); err != nil {
		return err
	}
	switch v, ok := assign(o, m.Class(f.Type)); {
	case f.Flags&vm.Final != 0 && (f.Flags&vm.Static != 0 || !isAccessible(a[0])):
		return cannotSet(m, illegalAccess, f, o)
	case !ok:
		return cannotSet(m, exception.IllegalArgument, f, o)
	case f.Flags&vm.Static != 0:
		return m.SetStatic(f, v)
	default:
		a[1].R.Set(f, v)
		return nil
	}
}

func notAnArray() error { return exception.New(exception.IllegalArgument, "Argument is not an array") }

func checkElement(a []vm.Value) error {
	if a[0].R.Class().Elem == nil {
		return notAnArray()
	}
	if !vm.InRange(a[1].Int(), 1, a[0].R.Len()) {
		return &exception.Error{Class: vm.ArrayIndexOutOfBounds}
	}
	return nil
}

func getElement(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	if err := checkElement(a); err != nil {
		return vm.Value{}, err
	}
	return asObject(m, a[0].R.Class().Elem.Kind, a[0].R.Index(a[1].Int())), nil
}

func setElement(_ *vm.Machine, a []vm.Value, o *vm.Object) error {
	if err := checkElement(a); err != nil {
		return err
	}
	elem := a[0].R.Class().Elem
	switch v, ok := assign(o, elem); {
	case ok:
		a[0].R.SetIndex(a[1].Int(), v)
		return nil
	case elem.Kind == vm.KindRef:
		return exception.New(exception.IllegalArgument, "array element type mismatch")
	}
	return exception.New(exception.IllegalArgument, "argument type mismatch")
}
