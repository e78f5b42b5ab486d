package types

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// validateInheritance checks the class in hand against its supertypes.
func (c *checker) validateInheritance() {
	class := c.class
	for _, m := range class.Methods() {
		if m.Decl != nil && m.Name != Constructor {
			c.validateOverrides(m)
		}
	}
	// What a concrete superclass has was checked with that class.
	settled := class.Superclass()
	for settled != nil && settled.Flags&syntax.FlagAbstract != 0 {
		settled = settled.Superclass()
	}
	for _, a := range class.ancestors() {
		if settled != nil && settled.IsSubclass(a) {
			continue
		}
		for _, m := range a.Methods() {
			if m.Abstract() || a.IsInterface() && !m.Static() {
				c.validateInherited(m)
			}
		}
	}
	c.validateTypeArgs()
}

// validateTypeArgs refuses a class that inherits one generic interface with two lists of arguments.
func (c *checker) validateTypeArgs() {
	supers := c.class.Supertypes()
	for _, super := range supers[min(1, len(supers)):] {
		for _, a := range super.Class.ancestors() {
			if s, t := c.class.Type.super(a), super.super(a); !c.same(s, t) {
				c.errorf(c.class.Decl.Name, idInheritance, "%s cannot inherit both %s and %s", c.class, s, t)
			}
		}
	}
}

func (c *checker) validateOverrides(m *Method) {
	class := c.class
	var overridden, similar *Method
	for _, a := range class.ancestors()[1:] {
		for _, other := range a.MethodsNamed(m.Name) {
			if !class.inherits(a, other.Flags) || a.IsInterface() && other.Static() ||
				class.IsInterface() && other.Flags&syntax.FlagPublic == 0 {
				continue
			}
			switch {
			case class.overrides(m, other):
				overridden = other
				c.validateOverride(m.Span, m, other)
			case sameErasedParams(m, other) && overridden == nil:
				c.errorf(m.Span, idOverride, "name clash: %s has the same erasure as %s in %s, yet does not override it",
					m, c.inheritedAs(other), a)
				return
			case similar == nil:
				similar = other
			}
		}
	}
	annotation := m.Decl.Annotation("Override")
	if annotation == nil || overridden != nil && !m.Static() || m.Native != nil || inheritsInvalid(class.raw) ||
		slices.ContainsFunc(m.Signature().Params, hasInvalid) {
		return
	}
	message := fmt.Sprintf("method %s does not override or implement a method from a supertype", m)
	switch {
	case m.Static():
		message = "a static method cannot have @Override"
	case similar != nil:
		message += fmt.Sprintf("; %s has %s", similar.Class, c.inheritedAs(similar))
	case slices.ContainsFunc(class.ancestors(), func(a *Class) bool { return !a.Unit.User() && a.Name != objectName }):
		c.errorf(annotation, IDMissing, "%s%s%s", message, missingCause, suggest(m.Name, c.memberNames(class, "method")))
		return
	default:
		message += suggest(m.Name, c.memberNames(class, "method"))
	}
	c.errorf(annotation, idOverride, "%s", message)
}

func hasInvalid(t Type) bool {
	class, ok := t.(*ClassType)
	return t == Invalid || ok && slices.ContainsFunc(class.Args, hasInvalid)
}

// inheritedAs describes m with the parameter types that it has in the class in hand.
func (c *checker) inheritedAs(m *Method) string { return m.describe(c.class.signatureOf(m).Params) }

func accessRank(flags syntax.Flags) int {
	return slices.Index([]syntax.Flags{syntax.FlagPrivate, 0, syntax.FlagProtected, syntax.FlagPublic}, flags&accessFlags)
}

// validateOverride checks that m may take the place of other.
func (c *checker) validateOverride(n Node, m, other *Method) {
	s, t := c.class.signatureOf(m), c.class.signatureOf(other)
	result := s.adapt(t, t.Result)
	wider := slices.IndexFunc(s.Throws, func(thrown Type) bool {
		return c.isChecked(thrown) && !c.covers(mapped(t.Throws, func(allowed Type) Type { return s.adapt(t, allowed) }), thrown)
	})
	var why string
	switch {
	case m.Static() && !other.Static():
		why = "the overriding method is static"
	case other.Static() && !m.Static():
		why = "the overridden method is static"
	case other.Flags&syntax.FlagFinal != 0:
		why = "the overridden method is final"
	case m.Flags&syntax.FlagDefault != 0 && other.Class.Name == objectName:
		why = "a default method cannot replace a method of Object"
	case accessRank(m.Flags) < accessRank(other.Flags):
		why = "it has weaker access"
		if level := other.Flags & accessFlags; level != 0 {
			why += "; it must be " + level.String()
		}
	case !c.returnFits(s.Result, result) && (!c.erases(s, t) || !c.returnFits(s.Result, Erasure(result))):
		why = fmt.Sprintf("return type %s is not compatible with %s", s.Result, result)
	case wider >= 0:
		why = fmt.Sprintf("the overridden method does not throw %s", s.Throws[wider])
	default:
		return
	}
	c.errorf(n, idOverride, "%s in %s cannot override %s in %s: %s", m, m.Class, c.inheritedAs(other), other.Class, why)
}

// erases reports whether s, which overrides t, has only the erasure of its parameters.
func (c *checker) erases(s, t *Signature) bool {
	return len(s.TypeParams) != len(t.TypeParams) || !slices.EqualFunc(s.Params, t.Params, c.same)
}

func (c *checker) returnFits(s, t Type) bool {
	return s == t || s == Invalid || t == Invalid || isReference(s) && isReference(t) && c.subtypeUnchecked(s, t)
}

// validateInherited checks what the class in hand has for m, which is abstract or default.
func (c *checker) validateInherited(m *Method) {
	class, name := c.class, c.class.Decl.Name
	members := class.memberMethods(m.Name)
	i := slices.IndexFunc(members, func(n *Method) bool { return n == m || class.overrides(n, m) })
	if i < 0 {
		return
	}
	switch found := members[i]; {
	case found.Class.IsSubclass(m.Class) || found.Class == class:
	case found.Class.IsInterface() && (!found.Abstract() || !m.Abstract()) && !c.isOverridden(m):
		c.errorf(name, idInheritance, "%s inherits %s from both %s and %s, so it must override it", class, c.inheritedAs(m), found.Class, m.Class)
	case !found.Abstract() && !found.Class.IsInterface():
		c.validateOverride(name, found, m)
	}
	mayBeAbstract := class.Flags&syntax.FlagAbstract != 0 ||
		class.IsEnum() && !class.isFinal() && all(class.Fields(), func(f *Field) bool { return f.Constant == nil || f.Constant.Body != nil })
	if found := members[i]; found.Abstract() && !mayBeAbstract && !slices.ContainsFunc(members, func(n *Method) bool {
		return slices.ContainsFunc(n.Signature().Params, hasInvalid)
	}) {
		c.errorf(name, idAbstract, "%s is not abstract and does not override abstract method %s in %s", class, c.inheritedAs(found), found.Class)
	}
}

// isOverridden reports whether an ancestor of the class in hand overrides m.
func (c *checker) isOverridden(m *Method) bool {
	return slices.ContainsFunc(c.class.ancestors(), func(a *Class) bool {
		return a != m.Class && a.IsSubclass(m.Class) &&
			slices.ContainsFunc(a.MethodsNamed(m.Name), func(n *Method) bool { return c.class.overrides(n, m) })
	})
}
