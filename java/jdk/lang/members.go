package lang

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/vm"
)

const (
	fieldClass       = "java.lang.reflect.Field"
	methodClass      = "java.lang.reflect.Method"
	constructorClass = "java.lang.reflect.Constructor"

	instantiation = "java.lang.InstantiationException"
	noSuchMethod  = "java.lang.NoSuchMethodException"
)

// scope says which members a look-up sees: those that a class declares, or its public ones, inherited too.
type scope bool

const (
	declared scope = true
	public   scope = false
)

func declareMemberLookup(c *vm.Natives) {
	for _, s := range []scope{declared, public} {
		get := "get"
		if s == declared {
			get = "getDeclared"
		}
		c.Method("public Field[] "+get+"Fields()", listing(fieldClass, s.fields))
		c.Method("public Method[] "+get+"Methods()", listing(methodClass, s.methods))
		c.Method("public Constructor<?>[] "+get+"Constructors()", listing(constructorClass, s.constructors))
		c.Method("public Field "+get+"Field(String name) throws NoSuchFieldException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			for _, f := range s.fields(a[0].R.Mirrored()) {
				if f.Name == a[1].Str() {
					return vm.Ref(reflected(m, fieldClass, f)), nil
				}
			}
			return throw("java.lang.NoSuchFieldException", a[1].Str())
		})
		c.Method("public Method "+get+"Method(String name, Class<?>... parameterTypes) throws NoSuchMethodException",
			func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
				return findMethod(m, methodClass, a[0].R.Mirrored(), s.methods, a[1].Str(), a[2].R)
			})
		c.Method("public Constructor<T> "+get+"Constructor(Class<?>... parameterTypes) throws NoSuchMethodException",
			func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
				return findMethod(m, constructorClass, a[0].R.Mirrored(), s.constructors, "<init>", a[1].R)
			})
	}
}

// reflected returns a new Field, Method or Constructor.
func reflected(m *vm.Machine, class string, member any) *vm.Object {
	o := m.Alloc(m.Class(class))
	o.SetData(member)
	return o
}

func listing[T any](class string, list func(*vm.Class) []T) vm.Native {
	return total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return arrayOf(m, class, list(a[0].R.Mirrored()), func(member T) *vm.Object { return reflected(m, class, member) })
	})
}

func findMethod(m *vm.Machine, class string, owner *vm.Class, list func(*vm.Class) []*vm.Method, name string, types *vm.Object) (vm.Value, error) {
	var params, shown []string
	if types != nil {
		for _, t := range types.Refs() {
			params, shown = append(params, t.Mirrored().Name), append(shown, t.Mirrored().JavaName())
		}
	}
	for _, method := range list(owner) {
		if method.Name == name && slices.Equal(method.Params, params) {
			return vm.Ref(reflected(m, class, method)), nil
		}
	}
	return throw(noSuchMethod, owner.JavaName()+"."+name+"("+strings.Join(shown, ", ")+")")
}

func (s scope) sees(flags vm.Flags) bool { return s == declared || flags&vm.Public != 0 }

// owners returns the types whose members are seen: the class, its superclasses, and then their interfaces.
func (s scope) owners(class *vm.Class) []*vm.Class {
	owners := []*vm.Class{class}
	if s == declared {
		return owners
	}
	for super := class.Super; super != nil && class.Flags&vm.Interface == 0; super = super.Super {
		owners = append(owners, super)
	}
	for i := 0; i < len(owners); i++ {
		for _, super := range owners[i].Interfaces {
			if !slices.Contains(owners, super) {
				owners = append(owners, super)
			}
		}
	}
	return owners
}

func (s scope) fields(class *vm.Class) (fields []*vm.Field) {
	for _, owner := range s.owners(class) {
		for _, f := range owner.Fields {
			if s.sees(f.Flags) {
				fields = append(fields, f)
			}
		}
	}
	return fields
}

func (s scope) methods(class *vm.Class) (methods []*vm.Method) {
	seen := map[string]bool{}
	for _, owner := range s.owners(class) {
		for _, method := range owner.AllMethods() {
			notInherited := owner != class && owner.Flags&vm.Interface != 0 && method.Flags&vm.Static != 0
			if key := method.Key(); s.sees(method.Flags) && key[0] != '<' && !seen[key] && !notInherited {
				seen[key], methods = true, append(methods, method)
			}
		}
	}
	return methods
}

func (s scope) constructors(class *vm.Class) []*vm.Method {
	return slices.DeleteFunc(slices.Clone(class.Methods("<init>")), func(method *vm.Method) bool { return !s.sees(method.Flags) })
}
