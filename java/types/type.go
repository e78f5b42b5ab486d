// Package types checks Java 8 programs and turns their syntax into typed trees, in which every name is
// resolved and every conversion is a node.
//
// A [Universe] holds the library, whose classes, signatures and bodies are each worked out when first
// needed and then shared. [Universe.Check] checks the user's sources against it, giving a [Program].
// Nothing here is safe for concurrent use: hold the Universe's lock.
package types

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/vm"
)

// A Type is a Prim, *ClassType, *Array, *TypeVar, *Wildcard or *Intersection.
type Type interface{ String() string }

// A Prim is a type without parts.
type Prim vm.Kind

// The primitive types and their kin.
const (
	Void    = Prim(vm.KindVoid)
	Boolean = Prim(vm.KindBoolean)
	Byte    = Prim(vm.KindByte)
	Char    = Prim(vm.KindChar)
	Short   = Prim(vm.KindShort)
	Int     = Prim(vm.KindInt)
	Long    = Prim(vm.KindLong)
	Float   = Prim(vm.KindFloat)
	Double  = Prim(vm.KindDouble)
	Null    = Prim(vm.KindRef)
	Invalid = Null + 1 // the type of what has been reported already; it fits anywhere
)

// A ClassType is a class or interface, with its type arguments unless it is raw or not generic.
type ClassType struct {
	Class *Class
	Args  []Type
	Outer *ClassType // the type of the enclosing instance, if that has arguments
}

// An Array is an array type.
type Array struct{ Elem Type }

// A Wildcard is a type argument with at most one bound.
type Wildcard struct{ Upper, Lower Type }

// An Intersection is several types at once, with a class first if it has one.
type Intersection struct{ Types []Type }

// A TypeVar is a type parameter, or the capture of a wildcard.
type TypeVar struct {
	Name     string
	upper    Type
	resolve  func()    // sets upper, on first use
	captured *Wildcard // its bounds may mention inference variables
}

// Upper returns the upper bound.
func (v *TypeVar) Upper() Type {
	if resolve := v.resolve; resolve != nil {
		v.resolve = nil
		resolve()
	}
	if v.captured != nil {
		return instantiated(v.upper)
	}
	return v.upper
}

// lower returns the lower bound, or nil.
func (v *TypeVar) lower() Type {
	if v.captured == nil || v.captured.Lower == nil {
		return nil
	}
	return instantiated(v.captured.Lower)
}

func (p Prim) String() string {
	switch p {
	case Null:
		return "null"
	case Invalid:
		return "?"
	}
	return vm.Kind(p).String()
}

func (t *ClassType) String() string {
	if t.Outer != nil {
		return t.Outer.String() + "." + t.Class.Simple + typeArgsString(t.Args)
	}
	return t.Class.String() + typeArgsString(t.Args)
}

func (t *Array) String() string        { return t.Elem.String() + "[]" }
func (t *Intersection) String() string { return join(t.Types, " & ") }

func (v *TypeVar) String() string {
	if v.captured != nil {
		return "capture of " + v.captured.String()
	}
	return v.Name
}

func (w *Wildcard) String() string {
	switch {
	case w.Upper != nil:
		return "? extends " + w.Upper.String()
	case w.Lower != nil:
		return "? super " + w.Lower.String()
	}
	return "?"
}

func typeArgsString(args []Type) string {
	if args == nil {
		return ""
	}
	return "<" + join(args, ", ") + ">"
}

func join(types []Type, separator string) string {
	return strings.Join(mapped(types, Type.String), separator)
}

func mapped[T, U any](list []T, f func(T) U) []U {
	if list == nil {
		return nil
	}
	result := make([]U, len(list))
	for i, item := range list {
		result[i] = f(item)
	}
	return result
}

// KindOf returns the kind of the values of t.
func KindOf(t Type) vm.Kind {
	if p, ok := t.(Prim); ok && p < Null {
		return vm.Kind(p)
	}
	return vm.KindRef
}

func isPrimitive(t Type) bool { return t != Void && KindOf(t) != vm.KindRef }
func isReference(t Type) bool { return KindOf(t) == vm.KindRef }

func (p Prim) isNumeric() bool  { return p >= Byte && p <= Double }
func (p Prim) isIntegral() bool { return p >= Byte && p <= Long }

// widens reports whether p converts to q without a cast.
func (p Prim) widens(q Prim) bool {
	return p == q || p.isNumeric() && q.isNumeric() && p < q && q != Char && (p != Char || q != Short)
}

func (t *ClassType) isRaw() bool { return t == t.Class.raw && t != t.Class.Type }

// Erasure returns the type that stands for t at run time: a Prim, a raw *ClassType or an *Array of such.
func Erasure(t Type) Type {
	switch t := t.(type) {
	case *ClassType:
		return t.Class.raw
	case *Array:
		if elem := Erasure(t.Elem); elem != t.Elem {
			return &Array{elem}
		}
	case *TypeVar:
		return Erasure(t.Upper())
	case *Intersection:
		return Erasure(t.Types[0])
	case *inferVar:
		if t.solution != nil {
			return Erasure(t.solution)
		}
		return Erasure(t.param)
	}
	return t
}

// ErasedName returns the name that package vm has for the erasure of t.
func ErasedName(t Type) string {
	switch t := Erasure(t).(type) {
	case *ClassType:
		return t.Class.Name
	case *Array:
		return ErasedName(t.Elem) + "[]"
	case Prim:
		if t < Null {
			return t.String()
		}
	}
	return objectName
}

// ClassOf returns the class of t's erasure, or nil.
func ClassOf(t Type) *Class {
	if t, ok := Erasure(t).(*ClassType); ok {
		return t.Class
	}
	return nil
}

// rewrite replaces the variables in t by what f returns. It keeps t itself where nothing changes.
func rewrite(t Type, f func(Type) Type) Type {
	switch t := t.(type) {
	case *TypeVar, *inferVar:
		return f(t)
	case *ClassType:
		args, changed := rewriteAll(t.Args, f)
		outer := t.Outer
		if outer != nil {
			outer = rewrite(outer, f).(*ClassType)
		}
		if changed || outer != t.Outer {
			return &ClassType{t.Class, args, outer}
		}
	case *Array:
		if elem := rewrite(t.Elem, f); elem != t.Elem {
			return &Array{elem}
		}
	case *Wildcard:
		if upper, lower := rewrite(t.Upper, f), rewrite(t.Lower, f); upper != t.Upper || lower != t.Lower {
			return &Wildcard{upper, lower}
		}
	case *Intersection:
		if types, changed := rewriteAll(t.Types, f); changed {
			return &Intersection{types}
		}
	}
	return t
}

func rewriteAll(types []Type, f func(Type) Type) (result []Type, changed bool) {
	result = types
	for i, t := range types {
		if r := rewrite(t, f); r != t {
			if !changed {
				result, changed = slices.Clone(types), true
			}
			result[i] = r
		}
	}
	return result, changed
}

// mentions reports whether f holds for a variable in t.
func mentions(t Type, f func(Type) bool) (found bool) {
	rewrite(t, func(v Type) Type {
		found = found || f(v)
		return v
	})
	return found
}

// substitute replaces each of params in t by its argument.
func substitute(t Type, params []*TypeVar, args []Type) Type {
	if len(params) == 0 {
		return t
	}
	return rewrite(t, func(v Type) Type {
		for i, param := range params {
			if v == Type(param) {
				return args[i]
			}
		}
		return v
	})
}

// member returns what t, declared in the class of site, is as a member of site, which has no wildcards.
func (site *ClassType) member(t Type) Type {
	switch {
	case site == site.Class.Type:
		return t
	case site.isRaw():
		return Erasure(t)
	}
	return rewrite(t, func(v Type) Type {
		for s := site; s != nil; s = s.Outer {
			for i, arg := range s.Args {
				if v == Type(s.Class.TypeParams[i]) {
					return arg
				}
			}
		}
		return v
	})
}

// identical reports whether s and t are written alike. It infers nothing.
func identical(s, t Type) bool {
	if s == t {
		return true
	}
	switch s := s.(type) {
	case *ClassType:
		t, ok := t.(*ClassType)
		return ok && s.Class == t.Class && slices.EqualFunc(s.Args, t.Args, identical) &&
			(s.Outer == t.Outer || s.Outer != nil && t.Outer != nil && identical(s.Outer, t.Outer))
	case *Array:
		t, ok := t.(*Array)
		return ok && identical(s.Elem, t.Elem)
	case *Wildcard:
		t, ok := t.(*Wildcard)
		return ok && identical(s.Upper, t.Upper) && identical(s.Lower, t.Lower)
	case *Intersection:
		t, ok := t.(*Intersection)
		return ok && slices.EqualFunc(s.Types, t.Types, identical)
	}
	return false
}

func sameErasure(s, t Type) bool { return identical(Erasure(s), Erasure(t)) }

// isReifiable reports whether t can be tested for at run time.
func isReifiable(t Type) bool {
	switch t := t.(type) {
	case *ClassType:
		return !slices.ContainsFunc(t.Args, func(arg Type) bool { return !identical(arg, &Wildcard{}) }) &&
			(t.Outer == nil || isReifiable(t.Outer))
	case *Array:
		return isReifiable(t.Elem)
	case Prim:
		return true
	}
	return false
}

// maxTypeSize bounds the parts of a type, which substitution can double again and again.
const maxTypeSize = 2000

// shrink takes the number of t's parts from budget, and stops once that is spent.
func shrink(budget int, t Type) int {
	if budget--; budget < 0 {
		return budget
	}
	var parts []Type
	switch t := t.(type) {
	case *ClassType:
		if parts = t.Args; t.Outer != nil {
			budget = shrink(budget, t.Outer)
		}
	case *Intersection:
		parts = t.Types
	case *Array:
		return shrink(budget, t.Elem)
	case *Wildcard:
		return shrink(shrink(budget, t.Upper), t.Lower)
	case *TypeVar:
		if t.captured != nil {
			return shrink(budget, t.captured)
		}
	case *inferVar:
		return shrink(budget, t.solution)
	}
	for _, part := range parts {
		budget = shrink(budget, part)
	}
	return budget
}

// bounded returns t, or its erasure if it has grown absurdly large.
func bounded(t Type) Type {
	if shrink(maxTypeSize, t) < 0 {
		return Erasure(t)
	}
	return t
}
