package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

var primitives = [...]Prim{
	syntax.Void: Void, syntax.Boolean: Boolean, syntax.Byte: Byte, syntax.Char: Char, syntax.Short: Short,
	syntax.Int: Int, syntax.Long: Long, syntax.Float: Float, syntax.Double: Double,
}

// A meaning is what a name stands for: a value, a type, or failing both the start of a package's name.
type meaning struct {
	value Expr
	typ   Type
	path  []syntax.Name
}

// resolveType returns the type that is written, or Invalid after a fault.
func (c *checker) resolveType(written *syntax.Type) Type {
	switch written.Kind {
	case syntax.Ident:
		if written.Diamond {
			c.errorf(written, idGenerics, "<> is allowed only after new")
			return Invalid
		}
		return completeType(c.namedType(written))
	case syntax.LBrack:
		elem := c.resolveType(written.Elem)
		if elem == Invalid {
			return Invalid
		}
		return &Array{elem}
	case syntax.Question:
		if written.Elem == nil {
			return &Wildcard{}
		} else if written.Super {
			return &Wildcard{Lower: c.typeArg(written.Elem)}
		}
		return &Wildcard{Upper: c.typeArg(written.Elem)}
	}
	return primitives[written.Kind]
}

func (c *checker) typeArg(written *syntax.Type) Type {
	t := c.resolveType(written)
	if isPrimitive(t) {
		c.errorf(written, idGenerics, "a type argument cannot be primitive: use %s instead of %s", c.box(t.(Prim)), t)
		return Invalid
	}
	return t
}

func (c *checker) throwableType(written *syntax.Type) Type {
	t := c.resolveType(written)
	if !c.subtype(t, c.named(throwableName)) {
		c.mismatch(written, t, c.named(throwableName))
		return Invalid
	}
	return t
}

func (c *checker) namedType(written *syntax.Type) Type {
	m := c.typeOrPackage(written)
	if m.typ != nil {
		return m.typ
	}
	if written.Name.Text == "var" && written.Qualifier == nil {
		c.errorf(written, syntax.IDNewerJava, "%s", syntax.NewerJava("var", 10))
	} else {
		c.unknownPath(m.path, "class")
	}
	return Invalid
}

func (c *checker) typeOrPackage(written *syntax.Type) meaning {
	var m meaning
	if written.Qualifier == nil {
		m = c.simpleTypeOrPackage(written.Name)
	} else if m = c.typeOrPackage(written.Qualifier); m.typ == nil {
		m = c.inPackage(m.path, written.Name)
	} else if member := c.memberType(m.typ, written.Name); member != nil {
		m.typ = member
	} else {
		c.unknownMember(written.Name, "class", m.typ)
		m.typ = Invalid
	}
	if m.typ != nil && written.Args != nil {
		m.typ = c.parameterize(written, m.typ)
	}
	return m
}

func (c *checker) simpleTypeOrPackage(name syntax.Name) meaning {
	if t := c.simpleType(name); t != nil {
		return meaning{typ: t}
	}
	return meaning{path: []syntax.Name{name}}
}

func (c *checker) inPackage(path []syntax.Name, name syntax.Name) meaning {
	path = append(path, name)
	if len(path) <= syntax.MaxNesting {
		if class := c.topLevelClass(dotted(path)); class != nil {
			return meaning{typ: c.use(name, class).raw}
		}
	}
	return meaning{path: path}
}

// use notes that the source names class, and so reaches its file.
func (c *checker) use(name syntax.Name, class *Class) *Class {
	class.Unit.reach()
	if class.Outer == nil {
		if !c.accessible(class, class.Flags, nil) {
			c.denyAccess(name, class, "package "+class.pkg(), class.Flags)
		}
	} else if !c.accessible(class.Outer, class.Flags, nil) {
		c.denyAccess(name, class, class.Outer, class.Flags)
	}
	return class
}

// simpleType returns the type that a simple name means, without its own arguments, or nil.
func (c *checker) simpleType(name syntax.Name) Type {
	for scope, static := range c.outward {
		if class, ok := find[*Class](scope.names, name.Text); ok {
			return class.raw
		}
		if v, ok := find[*TypeVar](scope.names, name.Text); ok {
			return v
		}
		for _, v := range scope.class.TypeParams {
			if v.Name == name.Text {
				if static {
					c.errorf(name, idStatic, "non-static type variable %s cannot be referenced from a static context", v)
				}
				return v
			}
		}
		if !scope.inHeader {
			if class := scope.class.memberClass(name.Text); class != nil {
				return c.within(scope.class.Type, class)
			}
		}
	}
	t := c.fileType(name)
	if class := ClassOf(t); class != nil {
		c.use(name, class)
	}
	return t
}

// memberType returns the member class of site, without its own arguments, or nil.
func (c *checker) memberType(site Type, name syntax.Name) Type {
	if owner := ClassOf(site); owner != nil {
		if class := owner.memberClass(name.Text); class != nil {
			return c.within(site, c.use(name, class))
		}
	}
	return nil
}

// within returns the type of a member class whose enclosing instance is of type site.
func (c *checker) within(site Type, class *Class) Type {
	if class.genericOuter() == nil {
		return class.raw
	}
	outer, ok := site.(*ClassType)
	if !ok || outer.Class != class.Outer {
		outer = c.asSuper(site, class.Outer)
	}
	if outer == nil || outer.isRaw() {
		return class.raw
	}
	return &ClassType{Class: class, Outer: outer}
}

// parameterize gives base the arguments that are written.
func (c *checker) parameterize(written *syntax.Type, base Type) Type {
	args := mapped(written.Args, c.typeArg)
	t, ok := base.(*ClassType)
	switch {
	case base == Invalid:
		return Invalid
	case !ok || t.Class.TypeParams == nil:
		c.errorf(written, idGenerics, "%s does not take type arguments", base)
		return Invalid
	case len(args) != len(t.Class.TypeParams):
		c.errorf(written, idGenerics, "wrong number of type arguments for %s: it takes %d", t.Class, len(t.Class.TypeParams))
		return Invalid
	}
	result := &ClassType{t.Class, args, t.Outer}
	if c.unit.User() && c.quiet == nil && !slices.ContainsFunc(args, is[*Wildcard]) {
		c.unit.later = append(c.unit.later, func() { c.checkBounds(written, result) })
	}
	return result
}

func (c *checker) checkBounds(written *syntax.Type, t *ClassType) {
	for i, param := range t.Class.TypeParams {
		if bound := t.member(param.Upper()); !c.subtypeUnchecked(t.Args[i], bound) && (t.Outer != nil || t.Class.genericOuter() == nil) {
			c.errorf(written.Args[i], idGenerics, "type argument %s is not within the bounds of %s, which must be a %s", t.Args[i], param, bound)
		}
	}
}

// completeType returns t, or its raw type if it has an enclosing type but lacks its own arguments.
func completeType(t Type) Type {
	if t, ok := t.(*ClassType); ok && len(t.Args) < len(t.Class.TypeParams) {
		return t.Class.raw
	}
	return t
}
