package types

import (
	"slices"
	"strconv"

	"github.com/mrplay/mrplay/java/syntax"
)

// A Class is a class, interface or enum.
type Class struct {
	Name       string // binary name
	Simple     string // empty if anonymous
	Flags      syntax.Flags
	Decl       *syntax.ClassDecl
	Unit       *Unit
	Outer      *Class // the class that it is written in
	Local      bool   // declared in a body: local or anonymous
	Inner      bool   // its instances have an enclosing instance of Outer
	TypeParams []*TypeVar
	Type       *ClassType // the type of this
	Nested     []*Class   // its member classes

	raw    *ClassType
	around *checker // the scope that it is declared in

	header     progress
	supertypes []*ClassType
	broken     bool // a supertype could not be found
	lineage    []*Class

	entered     bool
	fields      []*Field
	fieldByName map[string]*Field
	methods     []*Method
	byName      map[string][]*Method
	inherited   map[string][]*Method

	initializers [2]*Block // of instances and of the class
	localNames   map[string]bool
	function     *Method
	functionSet  bool
	free         *freeNames
}

type progress uint8

const (
	notStarted progress = iota
	started
	finished
)

// maxAncestors bounds the supertypes of one class.
const maxAncestors = 1000

// newClass makes the class for a declaration in the scope c, with its member classes.
func (c *checker) newClass(decl *syntax.ClassDecl, local bool) *Class {
	class := &Class{Simple: decl.Name.Text, Flags: decl.Flags, Decl: decl, Unit: c.unit, Outer: c.class, Local: local, around: c}
	switch outer := c.class; {
	case outer == nil:
		class.Name = qualify(c.unit.File.Package, class.Simple)
	case local:
		class.Name, class.Inner = c.localName(decl), !c.static
	default:
		class.Name = outer.Name + "$" + class.Simple
		if outer.IsInterface() {
			class.Flags |= syntax.FlagPublic | syntax.FlagStatic
		} else if decl.Kind != syntax.Class {
			class.Flags |= syntax.FlagStatic
		}
		class.Inner = class.Flags&syntax.FlagStatic == 0
	}
	if class.IsInterface() {
		class.Flags |= syntax.FlagAbstract
	} else if class.IsEnum() && !slices.ContainsFunc(decl.Members, isConstantWithBody) {
		class.Flags |= syntax.FlagFinal
	}
	class.TypeParams = newTypeParams(decl.TypeParams, class.headerScope)
	class.raw = &ClassType{Class: class}
	class.Type = class.raw
	if outer := class.genericOuter(); outer != nil || class.TypeParams != nil {
		class.Type = &ClassType{class, mapped(class.TypeParams, func(v *TypeVar) Type { return v }), outer}
	}
	for _, member := range decl.Members {
		if nested, ok := member.(*syntax.ClassDecl); ok {
			class.Nested = append(class.Nested, class.scope(false).newClass(nested, false))
		}
	}
	return class
}

func isConstantWithBody(member syntax.Node) bool {
	constant, ok := member.(*syntax.EnumConstant)
	return ok && constant.Body != nil
}

func qualify(pkg, name string) string {
	if pkg == "" {
		return name
	}
	return pkg + "." + name
}

// localName numbers a local class as javac does. The library's bodies are checked in no fixed order, so
// its numbers start from the line.
func (c *checker) localName(decl *syntax.ClassDecl) string {
	n := 1
	if !c.unit.User() {
		n = c.src.Line(decl.Pos)
	}
	if c.class.localNames == nil {
		c.class.localNames = map[string]bool{}
	}
	for ; ; n++ {
		if suffix := strconv.Itoa(n) + decl.Name.Text; !c.class.localNames[suffix] {
			c.class.localNames[suffix] = c.quiet == nil
			return c.class.Name + "$" + suffix
		}
	}
}

// genericOuter returns the type of a member class's enclosing instance, if that has type arguments.
func (c *Class) genericOuter() *ClassType {
	if c.Inner && !c.Local && c.Outer.Type != c.Outer.raw {
		return c.Outer.Type
	}
	return nil
}

// String returns the name as it is written, without the package.
func (c *Class) String() string {
	switch {
	case c.Simple == "" && len(c.supertypes) > 0:
		return "anonymous " + c.supertypes[len(c.supertypes)-1].Class.String()
	case c.Outer != nil && !c.Local:
		return c.Outer.String() + "." + c.Simple
	}
	return c.Simple
}

// IsInterface reports whether c is an interface or an annotation type.
func (c *Class) IsInterface() bool {
	return c.Decl.Kind == syntax.Interface || c.Decl.Kind == syntax.At
}

// IsEnum reports whether c is declared as an enum.
func (c *Class) IsEnum() bool { return c.Decl.Kind == syntax.Enum }

func (c *Class) pkg() string { return c.Unit.File.Package }

func (c *Class) outermost() *Class {
	for c.Outer != nil {
		c = c.Outer
	}
	return c
}

// scope returns the scope of a member of c.
func (c *Class) scope(static bool) *checker {
	return &checker{Universe: c.around.Universe, unit: c.Unit, src: c.Unit.File.Source, quiet: c.around.quiet, class: c, static: static}
}

// headerScope returns the scope of c's supertypes and bounds, which has its type parameters but no members.
func (c *Class) headerScope() *checker {
	scope := c.scope(false)
	scope.inHeader = true
	return scope
}

// Supertypes returns the superclass, which is Object for an interface, and then the interfaces.
// Object has none.
func (c *Class) Supertypes() []*ClassType {
	if c.header == notStarted {
		c.header = started
		c.around.walk.Enter()
		c.resolveHeader()
		c.around.walk.Leave()
		c.header = finished
	}
	return c.supertypes
}

func (c *Class) resolveHeader() {
	scope, decl := c.headerScope(), c.Decl
	if c.Name == objectName {
		return
	}
	super, _ := scope.object().(*ClassType)
	if decl.Extends != nil {
		if t := scope.supertype(decl.Extends, false); t != nil {
			super = t
		}
	} else if enum := ClassOf(scope.named(enumName)); c.IsEnum() && enum != nil {
		super = &ClassType{Class: enum, Args: []Type{c.Type}}
	}
	supertypes := []*ClassType{super}
	if decl.Kind == syntax.At {
		if annotation, ok := scope.named("java.lang.annotation.Annotation").(*ClassType); ok {
			supertypes = append(supertypes, annotation)
		}
	}
	for _, written := range decl.Interfaces {
		t := scope.supertype(written, true)
		if t != nil && slices.ContainsFunc(supertypes, func(s *ClassType) bool { return s.Class == t.Class }) {
			scope.errorf(written, idInheritance, "repeated interface %s", t.Class)
		} else if t != nil {
			supertypes = append(supertypes, t)
		}
	}
	c.supertypes = supertypes
}

// supertype resolves what the class in hand extends or implements. It returns nil after a fault.
func (c *checker) supertype(written *syntax.Type, wantInterface bool) *ClassType {
	resolved := c.resolveType(written)
	t, ok := resolved.(*ClassType)
	switch {
	case resolved == Invalid:
	case !ok || t.hasWildcards():
		c.errorf(written, idInheritance, "cannot inherit from %s: a class or interface without wildcards is needed", resolved)
	case t.Class.dependsOn(c.class):
		c.errorf(written, idInheritance, "cyclic inheritance involving %s", c.class)
	case len(t.Class.ancestors()) > maxAncestors:
		c.errorf(written, syntax.IDLimit, "%s has more than %d supertypes, which is mrplay's limit", c.class, maxAncestors)
	case wantInterface && !t.Class.IsInterface():
		c.errorf(written, idInheritance, "interface expected here, but %s is a class", t.Class)
	case !wantInterface && t.Class.IsInterface():
		c.errorf(written, idInheritance, "%s is an interface: a class implements it, and does not extend it", t.Class)
	default:
		c.checkExtensible(written, t.Class)
		return t
	}
	c.class.broken = true
	return nil
}

func (c *checker) checkExtensible(at syntax.Node, super *Class) {
	if super.isFinal() || super.IsEnum() || super.Name == enumName {
		c.errorf(at, idInheritance, "cannot inherit from final %s", super)
	}
}

// dependsOn reports whether c inherits from other or is declared inside it.
func (c *Class) dependsOn(other *Class) bool {
	for outer := c; outer != nil && !outer.Local; outer = outer.Outer {
		if outer == other {
			return true
		}
	}
	return c.IsSubclass(other)
}

// ancestors returns c, its superclasses in order, and then all their interfaces.
func (c *Class) ancestors() []*Class {
	if c.lineage != nil {
		return c.lineage
	}
	supers := c.Supertypes()
	list, complete := []*Class{c}, c.header == finished
	for i, super := range supers {
		inherited := super.Class.ancestors()
		if complete = complete && super.Class.lineage != nil; i == 0 {
			list = append(list, inherited...)
			continue
		}
		for _, a := range inherited {
			if !slices.Contains(list, a) {
				list = append(list, a)
			}
		}
	}
	if complete {
		c.lineage = list
	}
	return list
}

// IsSubclass reports whether c is super, or extends or implements it.
func (c *Class) IsSubclass(super *Class) bool {
	return c == super || slices.Contains(c.ancestors(), super)
}

// Superclass returns the class that c extends, or nil for Object.
func (c *Class) Superclass() *Class {
	if supers := c.Supertypes(); supers != nil {
		return supers[0].Class
	}
	return nil
}

// memberClass returns the member class of that name that c declares or inherits, or nil.
func (c *Class) memberClass(name string) *Class {
	if nested := c.ownClass(name); nested != nil {
		return nested
	}
	for _, super := range c.Supertypes() {
		// The first declaration along each path hides the others, even if it is not inherited itself.
		for _, a := range super.Class.ancestors() {
			if nested := a.ownClass(name); nested != nil {
				if c.inherits(a, nested.Flags) {
					return nested
				}
				break
			}
		}
	}
	return nil
}

func (c *Class) ownClass(name string) *Class {
	for _, nested := range c.Nested {
		if nested.Simple == name {
			return nested
		}
	}
	return nil
}

// inherits reports whether c gets a member of its ancestor that has the given modifiers.
func (c *Class) inherits(ancestor *Class, flags syntax.Flags) bool {
	return c == ancestor || flags&(syntax.FlagPublic|syntax.FlagProtected) != 0 ||
		flags&syntax.FlagPrivate == 0 && ancestor.pkg() == c.pkg()
}

// newTypeParams declares type variables, whose bounds are resolved in scope when first needed.
func newTypeParams(decls []*syntax.TypeParam, scope func() *checker) []*TypeVar {
	return mapped(decls, func(decl *syntax.TypeParam) *TypeVar {
		v := &TypeVar{Name: decl.Name.Text}
		v.resolve = func() {
			c := scope()
			v.upper = c.object()
			c.walk.Enter()
			defer c.walk.Leave()
			bounds := mapped(decl.Bounds, c.resolveType)
			for i, bound := range bounds {
				if leadsTo(bound, v) {
					c.errorf(decl.Name, idInheritance, "cyclic inheritance involving %s", v)
					return
				}
				if i > 0 && bound != Invalid && !isInterface(bound) {
					c.errorf(decl.Bounds[i], idInheritance, "interface expected here, but found %s", bound)
				}
			}
			v.upper = c.intersect(bounds)
		}
		return v
	})
}

func (c *Class) isFinal() bool { return c.Flags&syntax.FlagFinal != 0 }
