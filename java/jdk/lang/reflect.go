package lang

import (
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

const invokeThrows = "IllegalAccessException, IllegalArgumentException, InvocationTargetException"

func registerReflection(lib *vm.Library) {
	lib.Class("java.lang.reflect.Executable", func(c *vm.Natives) {
		declareMember(c, func(v vm.Value) (*vm.Class, vm.Flags) { return methodOf(v).Class, methodOf(v).Flags })
		c.Method("public Class<?>[] getParameterTypes()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
			return arrayOf(m, "java.lang.Class", methodOf(a[0]).Params, func(name string) *vm.Object { return mirror(m, name).R })
		}))
	})
	lib.Class(constructorClass, func(c *vm.Natives) {
		c.Method("public T newInstance(Object... args) throws InstantiationException, "+invokeThrows, construct)
	})
	lib.Class(methodClass, func(c *vm.Natives) {
		c.Method("public String getName()", total(func(m *vm.Machine, a []vm.Value) vm.Value { return interned(m, methodOf(a[0]).Name) }))
		c.Method("public Class<?> getReturnType()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
			return mirror(m, methodOf(a[0]).Result)
		}))
		c.Method("public Object invoke(Object receiver, Object... args) throws "+invokeThrows, invoke)
	})
	lib.Class(fieldClass, declareField)
	lib.Class("java.lang.reflect.Array", declareArray)
}

func methodOf(v vm.Value) *vm.Method { return v.R.Data().(*vm.Method) }

func declareMember(c *vm.Natives, describe func(vm.Value) (*vm.Class, vm.Flags)) {
	c.HoldsData() // *vm.Field or *vm.Method
	about := func(signature string, f func(*vm.Machine, *vm.Class, vm.Flags) vm.Value) {
		c.Method(signature, total(func(m *vm.Machine, a []vm.Value) vm.Value {
			class, flags := describe(a[0])
			return f(m, class, flags)
		}))
	}
	about("public Class<?> getDeclaringClass()", func(m *vm.Machine, class *vm.Class, _ vm.Flags) vm.Value { return vm.Ref(m.Mirror(class)) })
	about("public int getModifiers()", func(_ *vm.Machine, _ *vm.Class, flags vm.Flags) vm.Value { return modifiers(flags) })
	about("public boolean isSynthetic()", func(_ *vm.Machine, _ *vm.Class, flags vm.Flags) vm.Value { return isSynthetic(flags) })
	c.Method("public boolean equals(Object other)", pure(func(a []vm.Value) vm.Value {
		return vm.Bool(a[1].R.InstanceOf(a[0].R.Class()) && a[0].R.Data() == a[1].R.Data())
	}))
}

// checkAccess decides for the code that called the running native.
func checkAccess(m *vm.Machine, owner *vm.Class, flags vm.Flags) error {
	var caller *vm.Class
	for f := range m.Frames() {
		if f.Method.Native == nil {
			caller = f.Method.Class
			break
		}
	}
	if caller == nil || caller == owner || flags&vm.Public != 0 ||
		flags&vm.Private == 0 && caller.Package() == owner.Package() || flags&vm.Protected != 0 && caller.Extends(owner) {
		return nil
	}
	words, err := m.InvokeStatic("java.lang.reflect.Modifier", "toString(int)", modifiers(flags))
	if err != nil {
		return err
	}
	return exception.New(illegalAccess, `Class %s can not access a member of class %s with modifiers "%s"`, caller.Name, owner.Name, words.Str())
}

const illegalAccess = "java.lang.IllegalAccessException"

func isAccessible(member vm.Value) bool { return member.R.Field("accessible").Bool() }

// checkMember is checkAccess, unless setAccessible has turned that off. It guards the library's
// own state in any case, since natives rely on it.
func checkMember(m *vm.Machine, member vm.Value, owner *vm.Class, flags vm.Flags) error {
	if !isAccessible(member) {
		return checkAccess(m, owner, flags)
	}
	if !owner.User && flags&(vm.Public|vm.Protected) == 0 {
		return exception.Unsupported("reflection on private members of " + owner.Name)
	}
	return nil
}

// widens reports whether a primitive converts without a cast.
func widens(from, to vm.Kind) bool {
	return from == to || from > vm.KindBoolean && from < to && to > vm.KindChar && to != vm.KindRef &&
		(from != vm.KindChar || to != vm.KindShort)
}

// assign converts an object to a type by unboxing and widening.
func assign(o *vm.Object, to *vm.Class) (v vm.Value, ok bool) {
	if to.Kind == vm.KindRef {
		return vm.Ref(o), o == nil || o.InstanceOf(to)
	}
	if o == nil || !widens(o.Class().Boxes, to.Kind) {
		return vm.Value{}, false
	}
	return vm.Convert(o.Unbox(), o.Class().Boxes, to.Kind), true
}

// asObject boxes a primitive.
func asObject(m *vm.Machine, k vm.Kind, v vm.Value) vm.Value {
	switch k {
	case vm.KindVoid:
		return vm.Value{}
	case vm.KindRef:
		return v
	}
	return vm.Ref(m.Box(k, v))
}

// arguments checks access to a Method or Constructor, and converts an Object[] for it.
func arguments(m *vm.Machine, member vm.Value, array *vm.Object) ([]vm.Value, error) {
	method := methodOf(member)
	if err := checkMember(m, member, method.Class, method.Flags); err != nil {
		return nil, err
	}
	var objects []*vm.Object
	if array != nil {
		objects = array.Refs()
	}
	if len(objects) != len(method.Params) {
		return nil, exception.New(exception.IllegalArgument, "wrong number of arguments")
	}
	args := make([]vm.Value, len(objects))
	for i, o := range objects {
		var ok bool
		if args[i], ok = assign(o, m.Class(method.Params[i])); o == nil && !ok {
			return nil, &exception.Error{Class: exception.IllegalArgument}
		} else if !ok {
			return nil, exception.New(exception.IllegalArgument, "argument type mismatch")
		}
	}
	return args, m.Initialize(method.Class)
}

func wrapTarget(err error) error {
	if err == nil || exception.IsFatal(err) {
		return err
	}
	return &exception.Error{Class: "java.lang.reflect.InvocationTargetException", Cause: err}
}

func construct(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	constructor := methodOf(a[0])
	if constructor.Class.Flags&vm.Enum != 0 {
		return throw(exception.IllegalArgument, "Cannot reflectively create enum objects")
	}
	args, err := arguments(m, a[0], a[1].R)
	if err != nil {
		return vm.Value{}, err
	}
	if !isInstantiable(constructor.Class) {
		return throw(instantiation, "")
	}
	o := m.Alloc(constructor.Class)
	_, err = m.CallOn(constructor, o, args...)
	return vm.Ref(o), wrapTarget(err)
}

func invoke(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	method, this := methodOf(a[0]), a[1].R
	if method.Flags&vm.Static == 0 && !this.Class().Extends(method.Class) {
		return throw(exception.IllegalArgument, "object is not an instance of declaring class")
	}
	args, err := arguments(m, a[0], a[2].R)
	if err != nil {
		return vm.Value{}, err
	}
	var result vm.Value
	switch {
	case method.Flags&vm.Static != 0:
		result, err = m.Call(method, args...)
	case method.Flags&vm.Private != 0:
		result, err = m.CallOn(method, this, args...)
	default:
		result, err = m.CallOn(this.Class().Override(method), this, args...)
	}
	return asObject(m, vm.KindOf(method.Result), result), wrapTarget(err)
}
