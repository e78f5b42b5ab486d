// Package lang holds the members of java.lang and java.lang.reflect that are written in Go.
package lang

import (
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// Register adds the members to a library.
func Register(lib *vm.Library) {
	lib.Class("java.lang.Object", declareObject)
	lib.Class("java.lang.Throwable", declareThrowable)
	lib.Class("java.lang.Thread", declareThread)
	lib.Class("java.lang.Character", declareCharacter)
	lib.Class("java.lang.Math", declareMath)
	lib.Class("java.lang.StrictMath", declareMath)
	lib.Class("java.lang.Class", declareClass)
	lib.Class("java.lang.String", declareString)
	registerBuilders(lib)
	registerBoxes(lib)
	registerSystem(lib)
	registerReflection(lib)
}

// pure adapts a member that needs no machine and throws nothing.
func pure(f func(a []vm.Value) vm.Value) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return f(a), nil }
}

// total adapts a member that throws nothing.
func total(f func(m *vm.Machine, a []vm.Value) vm.Value) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return f(m, a), nil }
}

// void adapts a member without a result.
func void(f func(m *vm.Machine, a []vm.Value) error) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Value{}, f(m, a) }
}

func ref(o *vm.Object, err error) (vm.Value, error) { return vm.Ref(o), err }

// throw is a native's way out with an exception. An empty message is null.
func throw(class, message string) (vm.Value, error) {
	return vm.Value{}, &exception.Error{Class: class, Message: message}
}

// optional returns an int argument that only the longer of two overloads has.
func optional(a []vm.Value, index, fallback int) int {
	if index < len(a) {
		return a[index].Int()
	}
	return fallback
}
