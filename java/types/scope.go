package types

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// Ids of diagnostics.
const (
	// IDMissing is a class or member that is not in the library: a typo, or something unsupported.
	IDMissing = "missing-from-library"
	// IDUnsupported is valid Java that mrplay cannot run.
	IDUnsupported = "unsupported"

	idUnknown     = "unknown-name"
	idAmbiguous   = "ambiguous"
	idDuplicate   = "duplicate"
	idMismatch    = "type-mismatch"
	idArguments   = "wrong-arguments"
	idAccess      = "access"
	idStatic      = "static-context"
	idInheritance = "inheritance"
	idOverride    = "override"
	idAbstract    = "abstract"
	idModifier    = "modifier"
	idMisplaced   = "misplaced"
	idGenerics    = "generics"
	idUnreachable = "unreachable"
	idNoReturn    = "missing-return"
	idUnassigned  = "uninitialized"
	idFinal       = "final"
	idException   = "checked-exception"
)

// A checker is a place in the source, with all that is in scope there. Nested scopes are copies.
type checker struct {
	*Universe
	unit     *Unit
	src      *syntax.Source
	quiet    *int // counts faults instead of reporting them, during a trial
	class    *Class
	method   *Method // nil in an initializer
	static   bool
	inHeader bool // before the body of class
	prologue bool // in the arguments of this(...) or super(...)
	watching bool // in the condition of a breakpoint
	names    *binding
	lambda   *pendingFunc
	targets  *target
}

// A binding gives a name to a *Var, a *TypeVar or a local *Class, in front of the next.
type binding struct {
	name   string
	entity any
	next   *binding
}

func (c *checker) nested() *checker {
	inner := *c
	return &inner
}

func (c *checker) bind(name string, entity any) { c.names = &binding{name, entity, c.names} }

func find[T any](b *binding, name string) (entity T, ok bool) {
	for ; b != nil; b = b.next {
		if b.name == name {
			if entity, ok = b.entity.(T); ok {
				break
			}
		}
	}
	return entity, ok
}

// outward yields c and the scope around each enclosing class, with whether the instance of that scope's
// class is out of reach.
func (c *checker) outward(yield func(scope *checker, static bool) bool) {
	for static := false; c.class != nil; c = c.class.around {
		if static = static || c.static; !yield(c, static) {
			return
		}
		static = static || !c.class.Inner
	}
}

func (c *checker) errorf(n Node, id, format string, args ...any) {
	if c.quiet != nil {
		*c.quiet++
	} else {
		c.unit.report(c.src, n, id, fmt.Sprintf(format, args...))
	}
}

func (u *Unit) report(src *syntax.Source, n Node, id, message string) {
	span := n.Range()
	if u.malformed || len(u.diagnostics) >= syntax.MaxDiagnostics ||
		slices.ContainsFunc(u.diagnostics, func(d syntax.Diagnostic) bool { return d.Span == span && d.File == src.Name }) {
		return
	}
	u.diagnostics = append(u.diagnostics, src.Diagnose(id, span, message))
}

// badf reports a fault and returns an expression that causes no more.
func (c *checker) badf(n Node, id, format string, args ...any) Expr {
	c.errorf(n, id, format, args...)
	return invalid(n)
}

func invalid(n Node) Expr { return &bad{at(n, Invalid)} }

// declare brings a local variable into scope.
func (c *checker) declare(decl *syntax.VarDecl, t Type) *Var {
	if _, ok := find[*Var](c.names, decl.Name.Text); ok {
		c.errorf(decl.Name, idDuplicate, "variable %s is already defined", decl.Name.Text)
	}
	c.allowFlags(decl.Name, decl.Flags, syntax.FlagFinal)
	v := &Var{Name: decl.Name.Text, Type: t, Span: decl.Name.Span, Final: decl.Flags&syntax.FlagFinal != 0}
	c.bind(v.Name, v)
	return v
}

func (c *checker) allowFlags(n Node, flags, allowed syntax.Flags) {
	if extra := flags &^ allowed; extra != 0 {
		c.errorf(n, idModifier, "modifier %s not allowed here", extra)
	}
}

// variable returns the variable or field that a simple name means, or nil.
func (c *checker) variable(name *syntax.Name, assigned bool) Expr {
	for scope, static := range c.outward {
		if v, ok := find[*Var](scope.names, name.Text); ok {
			if v.value != nil && !assigned {
				return &Const{at(name, v.Type), v.value.Num, v.value.Str}
			}
			return &Local{at(name, c.capture(v.Type)), v}
		}
		f, inherited := scope.class.field(name.Text)
		if !inherited {
			continue
		}
		if scope == c && !assigned {
			c.checkForward(name, f)
		}
		if f.Static() {
			return c.fieldRef(name, nil, nil, f, assigned)
		}
		return c.fieldRef(name, c.instance(name, scope, static, "variable "+f.Name), scope.class.Type, f, assigned)
	}
	for class := range c.staticImports(name.Text) {
		if f, inherited := class.field(name.Text); inherited && f.Static() && c.accessible(f.Class, f.Flags, nil) {
			class.Unit.reach()
			return c.fieldRef(name, nil, nil, f, assigned)
		}
	}
	return nil
}

// checkForward refuses an initializer that reads a field before its declaration is complete.
func (c *checker) checkForward(name *syntax.Name, f *Field) {
	if c.method != nil || f.Class != c.class || f.Static() != c.static {
		return
	}
	if f.decl != nil && name.Pos < f.decl.End || f.Constant != nil && name.Pos < f.Constant.End {
		c.errorf(name, idMisplaced, "illegal forward reference to %s", f.Name)
	}
}

// instance returns the this of an enclosing scope, for the use of what is described.
func (c *checker) instance(n Node, scope *checker, static bool, what string) Expr {
	if static {
		c.errorf(n, idStatic, "non-static %s cannot be referenced from a static context", what)
	} else if scope.prologue {
		c.errorf(n, idStatic, "cannot reference %s before the supertype constructor has been called", what)
	}
	return &This{typed: at(n, scope.class.Type), Class: scope.class}
}

// accessible reports whether a member of owner may be used here. Site is the type of the receiver, if any.
func (c *checker) accessible(owner *Class, flags syntax.Flags, site Type) bool {
	switch {
	case flags&syntax.FlagPublic != 0:
		return true
	case flags&syntax.FlagPrivate != 0:
		return c.class != nil && owner.outermost() == c.class.outermost()
	case owner.pkg() == c.unit.File.Package:
		return true
	case flags&syntax.FlagProtected == 0:
		return false
	}
	for class := c.class; class != nil; class = class.Outer {
		if class.IsSubclass(owner) && (site == nil || flags&syntax.FlagStatic != 0 || c.asSuper(site, class) != nil) {
			return true
		}
	}
	return false
}

// denyAccess reports the use of what is not accessible. The library's packages may use each other's insides.
func (c *checker) denyAccess(n Node, what any, owner any, flags syntax.Flags) {
	if !c.unit.User() {
		return
	}
	if level := flags & (syntax.FlagPrivate | syntax.FlagProtected); level != 0 {
		c.errorf(n, idAccess, "%s has %s access in %s", what, level, owner)
	} else {
		c.errorf(n, idAccess, "%s is not public in %s, so it cannot be used from another package", what, owner)
	}
}
