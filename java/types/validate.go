package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

const accessFlags = syntax.FlagPublic | syntax.FlagProtected | syntax.FlagPrivate

// validate checks the declarations of c and its members, but not their code.
func (c *Class) validate() {
	scope := c.scope(false)
	c.Supertypes()
	scope.validateClass()
	for _, f := range c.Fields() {
		scope.validateField(f)
	}
	for _, m := range c.Methods() {
		if m.Decl != nil {
			scope.validateMethod(m)
		}
	}
	if !c.broken {
		scope.validateInheritance()
	}
	for _, m := range c.MethodsNamed(Constructor) {
		c.Unit.later = append(c.Unit.later, func() { scope.checkRecursion(m) })
	}
}

// validateModifiers checks the annotations, and the keywords against those allowed and against each other.
func (c *checker) validateModifiers(name Node, m syntax.Modifiers, allowed syntax.Flags) {
	for _, annotation := range m.Annotations {
		if class := ClassOf(c.resolveType(annotation)); class != nil && class.Decl.Kind != syntax.At {
			c.errorf(annotation, idMismatch, "%s is not an annotation type", class)
		}
	}
	c.allowFlags(name, m.Flags, allowed)
	for _, exclusive := range []syntax.Flags{
		accessFlags, syntax.FlagAbstract | syntax.FlagFinal, syntax.FlagFinal | syntax.FlagVolatile,
		syntax.FlagAbstract | syntax.FlagDefault, syntax.FlagStatic | syntax.FlagDefault,
	} {
		c.exclude(name, m.Flags&exclusive)
	}
}

// exclude reports modifiers of which there may be only one.
func (c *checker) exclude(name Node, flags syntax.Flags) {
	if flags&(flags-1) != 0 {
		c.errorf(name, idModifier, "illegal combination of modifiers: %s", flags)
	}
}

func (c *checker) validateTypeParams(decls []*syntax.TypeParam, params []*TypeVar) {
	for i, v := range params {
		if v.Upper(); slices.ContainsFunc(params[:i], func(w *TypeVar) bool { return w.Name == v.Name }) {
			c.errorf(decls[i].Name, idDuplicate, "type variable %s is already defined", v)
		}
	}
}

func (c *checker) validateClass() {
	class, decl := c.class, c.class.Decl
	allowed := syntax.FlagStrictfp
	switch {
	case class.Outer == nil:
		allowed |= syntax.FlagPublic
	case !class.Local:
		allowed |= accessFlags | syntax.FlagStatic
	}
	if !class.IsEnum() {
		allowed |= syntax.FlagAbstract | syntax.FlagFinal
	}
	if class.IsInterface() {
		allowed &^= syntax.FlagFinal
	}
	class.headerScope().validateModifiers(decl.Name, decl.Modifiers, allowed)
	c.validateTypeParams(decl.TypeParams, class.TypeParams)
	if outer := class.Outer; outer != nil && !class.Local {
		if outer.ownClass(class.Simple) != class {
			c.errorf(decl.Name, idDuplicate, "class %s is already defined in %s", class.Simple, outer)
		}
		outer.scope(false).refuseStatic(decl.Name, class.Flags)
	}
	for outer := class.Outer; outer != nil && class.Simple != ""; outer = outer.Outer {
		if outer.Simple == class.Simple {
			c.errorf(decl.Name, idDuplicate, "class %s has the name of a class that it is in", class.Simple)
		}
	}
	if a := decl.Annotation("FunctionalInterface"); a != nil && class.functionMethod() == nil {
		c.errorf(a, idAbstract, "%s is not a functional interface: it must have exactly one abstract method", class)
	}
	if class.Type != class.raw && !class.broken && c.subtype(class.Type, c.named(throwableName)) {
		c.errorf(decl.Name, idGenerics, "a generic class may not extend Throwable")
	}
	for _, member := range decl.Members {
		if block, ok := member.(*syntax.Initializer); ok && class.IsInterface() {
			c.errorf(block, idMisplaced, "an interface cannot have an initializer")
		} else if ok && block.Static {
			c.refuseStatic(block, syntax.FlagStatic)
		}
	}
}

// refuseStatic reports a static member of an inner class.
func (c *checker) refuseStatic(n Node, flags syntax.Flags) {
	if flags&syntax.FlagStatic != 0 && (c.class.Inner || c.class.Local) {
		c.errorf(n, idModifier, "illegal static declaration in inner class %s: only constants may be static there", c.class)
	}
}

func (c *checker) validateField(f *Field) {
	if c.class.fieldByName[f.Name] != f {
		c.errorf(f.Span, idDuplicate, "variable %s is already defined in %s", f.Name, c.class)
	}
	if f.Type(); f.decl == nil {
		return
	}
	allowed := syntax.FlagPublic | syntax.FlagStatic | syntax.FlagFinal
	if !c.class.IsInterface() {
		allowed |= accessFlags | syntax.FlagTransient | syntax.FlagVolatile
	}
	c.validateModifiers(f.Span, f.decl.Modifiers, allowed)
	if a := f.decl.Annotation("Override"); a != nil {
		c.errorf(a, idOverride, "@Override is only for methods")
	}
	if f.Value() == nil {
		c.refuseStatic(f.Span, f.Flags)
	}
}

func (c *checker) validateMethod(m *Method) {
	class, s := c.class, m.Signature()
	allowed := accessFlags | syntax.FlagAbstract | syntax.FlagStatic | syntax.FlagFinal | syntax.FlagSynchronized |
		syntax.FlagNative | syntax.FlagStrictfp
	switch {
	case m.Name == Constructor && class.IsInterface():
		c.errorf(m.Span, idMisplaced, "an interface cannot have a constructor")
	case m.Name == Constructor && class.IsEnum():
		allowed = syntax.FlagPrivate
	case m.Name == Constructor:
		allowed = accessFlags
	case class.IsInterface() && m.Decl.Flags&syntax.FlagPrivate != 0 && class.Unit.User():
		c.errorf(m.Span, syntax.IDNewerJava, "%s", syntax.NewerJava("private methods in interfaces", 9))
	case class.IsInterface():
		allowed = syntax.FlagPublic | syntax.FlagAbstract | syntax.FlagStatic | syntax.FlagDefault | syntax.FlagStrictfp
	}
	if m.Native == nil {
		c.validateModifiers(m.Span, m.Decl.Modifiers, allowed)
		c.validateBodyPresence(m)
		c.validateTypeParams(m.Decl.TypeParams, s.TypeParams)
	}
	c.refuseStatic(m.Span, m.Flags)
	earlier := true
	for _, other := range class.MethodsNamed(m.Name) {
		earlier = earlier && other != m
		if (earlier || other.Decl == nil) && sameErasedParams(m, other) {
			if slices.EqualFunc(s.Params, other.Signature().Params, identical) {
				c.errorf(m.Span, idDuplicate, "%s is already defined in %s", m, class)
			} else {
				c.errorf(m.Span, idDuplicate, "name clash: %s and %s have the same erasure", m, other)
			}
			break
		}
	}
}

func sameErasedParams(m, n *Method) bool {
	return slices.EqualFunc(m.Signature().Params, n.Signature().Params, func(s, t Type) bool { return s != Invalid && sameErasure(s, t) })
}

func (c *checker) validateBodyPresence(m *Method) {
	written, hasBody := m.Decl.Flags, m.Decl.Body != nil
	if written&syntax.FlagAbstract != 0 {
		for _, other := range []syntax.Flags{syntax.FlagPrivate, syntax.FlagStatic, syntax.FlagSynchronized, syntax.FlagNative} {
			c.exclude(m.Span, written&(syntax.FlagAbstract|other))
		}
	}
	needsBody := written&syntax.FlagAbstract == 0
	if c.class.IsInterface() {
		needsBody = written&(syntax.FlagStatic|syntax.FlagDefault) != 0
	}
	switch {
	case written&syntax.FlagNative != 0:
		c.errorf(m.Span, IDUnsupported, "mrplay does not support native methods")
	case needsBody && !hasBody:
		c.errorf(m.Span, idAbstract, "missing method body, or declare the method abstract")
	case hasBody && !needsBody && c.class.IsInterface():
		c.errorf(m.Span, idAbstract, "a method of an interface can have a body only if it is default or static")
	case hasBody && !needsBody:
		c.errorf(m.Span, idAbstract, "an abstract method cannot have a body")
	}
}

// checkRecursion refuses a constructor that comes back to itself through this(...).
func (c *checker) checkRecursion(m *Method) {
	next := m
	for range c.class.MethodsNamed(Constructor) {
		body := next.Body()
		if body == nil || len(body.Block.Stmts) == 0 {
			return
		}
		call, ok := body.Block.Stmts[0].(*Delegate)
		if !ok || call.Method.Class != c.class || call.Method.Span.Pos < m.Span.Pos {
			return
		}
		if next = call.Method; next == m {
			c.errorf(m.Span, idMisplaced, "recursive constructor invocation")
			return
		}
	}
}
