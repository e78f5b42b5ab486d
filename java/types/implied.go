package types

import (
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

// enumParams returns the parameters that every constructor of c starts with.
func (c *Class) enumParams() []Type {
	if !c.IsEnum() {
		return nil
	}
	return []Type{c.around.named(stringName), Int}
}

// implyConstructor gives c the default constructor.
func (c *Class) implyConstructor() {
	flags := c.Flags & accessFlags
	if c.IsEnum() {
		flags = syntax.FlagPrivate
	}
	c.addMethod(&Method{
		Name: Constructor, Flags: flags, signature: &Signature{Params: c.enumParams(), Result: Void},
		implied: func(scope *checker, params []*Var) []Stmt { return scope.constructorBody(c.Decl.Name, nil, params) },
	})
}

// implyForwardingConstructor gives an anonymous class a constructor that passes all its arguments to super:
// first the enclosing instance, if that needs one.
func (c *Class) implyForwardingConstructor(super *Method) *Method {
	types := mapped(super.Signature().Params, Erasure)
	if super.Class.Inner {
		types = append([]Type{super.Class.Outer.raw}, types...)
	}
	c.enter()
	return c.addMethod(&Method{
		Name: Constructor, signature: &Signature{Params: types, Result: Void},
		implied: func(_ *checker, params []*Var) []Stmt {
			name := c.Decl.Name
			call := &Delegate{Span: name.Span, Invocation: Invocation{Method: super, Args: uses(name, params), Pos: name.Pos}}
			if super.Class.Inner {
				call.Outer, call.Args = call.Args[0], call.Args[1:]
			}
			return []Stmt{call}
		},
	})
}

// implyEnumMethods gives an enum values and valueOf.
func (c *Class) implyEnumMethods() {
	const flags = syntax.FlagPublic | syntax.FlagStatic
	name, array := c.Decl.Name, &Array{c.Type}
	c.addMethod(&Method{
		Name: "values", Flags: flags, signature: &Signature{Result: array},
		implied: func(*checker, []*Var) []Stmt {
			values := &NewArray{typed: at(name, array)}
			for _, f := range c.fields {
				if f.Constant != nil {
					values.Elems = append(values.Elems, &FieldRef{typed: at(name, c.Type), Field: f})
				}
			}
			return []Stmt{&Return{name.Span, values}}
		},
	})
	c.addMethod(&Method{
		Name: "valueOf", Flags: flags, signature: &Signature{Params: []Type{c.around.named(stringName)}, Result: c.Type},
		implied: func(scope *checker, params []*Var) []Stmt {
			args := append([]Expr{scope.classLiteral(name, c.Type)}, uses(name, params)...)
			return []Stmt{&Return{name.Span, scope.assign(scope.impliedCall(name, meaning{typ: scope.named(enumName)}, "valueOf", args...), c.Type)}}
		},
	})
}

// impliedCall calls a method that the language relies on.
func (c *checker) impliedCall(n Node, owner meaning, name string, args ...Expr) Expr {
	r := request{args: args}
	chosen := c.choose(c.candidates(owner.site(), name), r)
	if chosen == nil {
		c.unknownMember(syntax.Name{Span: n.Range(), Text: name}, "method", owner.site())
		return invalid(n)
	}
	return c.callOn(n, n, owner, chosen, r)
}

// enumConstant makes the object of an enum constant.
func (c *checker) enumConstant(f *Field) Expr {
	e := f.Constant
	r := c.request(nil, e.Args)
	r.args = append([]Expr{&Const{typed: at(e.Name, c.named(stringName)), Str: f.Name}, &Const{typed: at(e.Name, Int), Num: vm.Int(f.Ordinal)}}, r.args...)
	if e.Body != nil {
		return c.newAnonymous(e, e.Body, c.class.Type, nil, r)
	}
	return c.construct(e, c.class.Type, false, nil, r)
}
