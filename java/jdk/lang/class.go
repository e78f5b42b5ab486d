package lang

import (
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// modifierBits are the flags that getModifiers shows.
const modifierBits = 0xFFF

func declareClass(c *vm.Natives) {
	c.HoldsData() // *vm.Class
	about := func(signature string, f func(m *vm.Machine, class *vm.Class) vm.Value) {
		c.Method(signature, func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return f(m, a[0].R.Mirrored()), nil })
	}
	about("public String getName()", func(m *vm.Machine, class *vm.Class) vm.Value { return interned(m, class.JavaName()) })
	about("public String getSimpleName()", func(m *vm.Machine, class *vm.Class) vm.Value { return m.Str(class.SimpleName) })
	about("public int getModifiers()", func(_ *vm.Machine, class *vm.Class) vm.Value {
		if class.Flags&vm.Interface != 0 {
			return modifiers(class.Flags | vm.Abstract)
		}
		return modifiers(class.Flags)
	})
	about("public boolean isPrimitive()", func(_ *vm.Machine, class *vm.Class) vm.Value { return vm.Bool(class.Kind != vm.KindRef) })
	about("public boolean isSynthetic()", func(_ *vm.Machine, class *vm.Class) vm.Value { return isSynthetic(class.Flags) })
	about("public boolean isMemberClass()", func(_ *vm.Machine, class *vm.Class) vm.Value {
		return vm.Bool(class.Outer != "" && class.Flags&vm.Local == 0)
	})
	about("public Class<?> getEnclosingClass()", func(m *vm.Machine, class *vm.Class) vm.Value {
		if class.Outer == "" {
			return vm.Value{}
		}
		return mirror(m, class.Outer)
	})
	about("public Class<?> getComponentType()", func(m *vm.Machine, class *vm.Class) vm.Value { return vm.Ref(m.Mirror(class.Elem)) })
	about("public Class<? super T> getSuperclass()", func(m *vm.Machine, class *vm.Class) vm.Value {
		if class.Flags&vm.Interface != 0 {
			return vm.Value{}
		}
		return vm.Ref(m.Mirror(class.Super))
	})
	about("public Class<?>[] getInterfaces()", func(m *vm.Machine, class *vm.Class) vm.Value {
		return arrayOf(m, "java.lang.Class", class.Interfaces, m.Mirror)
	})
	c.Method("public boolean isInstance(Object o)", pure(func(a []vm.Value) vm.Value {
		return vm.Bool(a[1].R.InstanceOf(a[0].R.Mirrored()))
	}))
	c.Method("public boolean isAssignableFrom(Class<?> other)", pure(func(a []vm.Value) vm.Value {
		return vm.Bool(a[1].R.Mirrored().Extends(a[0].R.Mirrored()))
	}))
	c.Method("public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException", forName)
	c.Method("public T newInstance() throws InstantiationException, IllegalAccessException", newInstance)
	c.Method("private T[] enumValues()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Call(a[0].R.Mirrored().Method("values()"))
	})
	declareMemberLookup(c)
}

func modifiers(flags vm.Flags) vm.Value   { return vm.Int(int(flags & modifierBits)) }
func isSynthetic(flags vm.Flags) vm.Value { return vm.Bool(flags&vm.Synthetic != 0) }

func interned(m *vm.Machine, text string) vm.Value { return vm.Ref(m.Intern(m.NewString(text))) }
func mirror(m *vm.Machine, name string) vm.Value   { return vm.Ref(m.Mirror(m.Class(name))) }

func arrayOf[T any](m *vm.Machine, class string, items []T, object func(T) *vm.Object) vm.Value {
	objects := make([]*vm.Object, len(items))
	for i, item := range items {
		objects[i] = object(item)
	}
	return vm.Ref(m.WrapRefs(m.Class(class), objects))
}

func forName(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	name := a[0].Str()
	class := m.Program.Class(typeName(name))
	if class == nil || class.Kind != vm.KindRef || class.JavaName() != name {
		return throw("java.lang.ClassNotFoundException", name)
	}
	if a[1].Bool() {
		return vm.Ref(m.Mirror(class)), m.Initialize(class)
	}
	return vm.Ref(m.Mirror(class)), nil
}

// typeName turns what Class.getName gives into the machine's name: "[I" into "int[]".
func typeName(javaName string) string {
	element := strings.TrimLeft(javaName, "[")
	brackets := strings.Repeat("[]", len(javaName)-len(element))
	if brackets == "" {
		return javaName
	}
	if k := strings.Index("VZBCSIJFD", element); k >= 0 && len(element) == 1 {
		return vm.Kind(k).String() + brackets
	}
	return strings.TrimSuffix(strings.TrimPrefix(element, "L"), ";") + brackets
}

func isInstantiable(class *vm.Class) bool { return class.Flags&(vm.Abstract|vm.Interface) == 0 }

func newInstance(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	class := a[0].R.Mirrored()
	constructor := class.Method("<init>()")
	if constructor == nil {
		return vm.Value{}, &exception.Error{
			Class: instantiation, Message: class.JavaName(),
			Cause: exception.New(noSuchMethod, "%s.<init>()", class.JavaName()),
		}
	}
	if err := checkAccess(m, class, constructor.Flags); err != nil {
		return vm.Value{}, err
	}
	if !isInstantiable(class) {
		return throw(instantiation, "")
	}
	return ref(m.New(class, "<init>()"))
}
