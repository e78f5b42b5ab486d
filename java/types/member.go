package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

// Constructor is the name of every constructor.
const Constructor = "<init>"

// A Field is a field or an enum constant.
type Field struct {
	Class    *Class
	Name     string
	Flags    syntax.Flags
	Span     syntax.Span // of its name
	Constant *syntax.EnumConstant
	Ordinal  int // of an enum constant

	decl    *syntax.VarDecl
	typ     Type
	folding progress
	value   *Const
}

// A Method is a method or a constructor.
type Method struct {
	Class    *Class
	Name     string
	Flags    syntax.Flags
	Span     syntax.Span        // of its name
	Decl     *syntax.MethodDecl // nil if the language implies the method
	Variadic bool
	Native   vm.Native

	src       *syntax.Source
	signature *Signature
	implied   func(c *checker, params []*Var) []Stmt // makes the body of a method without Decl
	body      *Body
}

// A Signature is the types of a method. The constructors of an enum take its name and ordinal first.
type Signature struct {
	TypeParams []*TypeVar
	Params     []Type
	Result     Type
	Throws     []Type
}

// Static reports whether f belongs to its class and not to an instance.
func (f *Field) Static() bool { return f.Flags&syntax.FlagStatic != 0 }

// Static reports whether m belongs to its class and not to an instance.
func (m *Method) Static() bool { return m.Flags&syntax.FlagStatic != 0 }

// Abstract reports whether m has no implementation.
func (m *Method) Abstract() bool { return m.Flags&syntax.FlagAbstract != 0 }

// Fields returns the fields that c declares, in order.
func (c *Class) Fields() []*Field {
	c.enter()
	return c.fields
}

// Methods returns the methods and constructors that c declares, in order.
func (c *Class) Methods() []*Method {
	c.enter()
	return c.methods
}

// MethodsNamed returns those of Methods that have the given name.
func (c *Class) MethodsNamed(name string) []*Method {
	c.enter()
	return c.byName[name]
}

// enter lists c's members. It resolves none of their types.
func (c *Class) enter() {
	if c.entered {
		return
	}
	c.entered, c.byName, c.fieldByName = true, map[string][]*Method{}, map[string]*Field{}
	const constant = syntax.FlagPublic | syntax.FlagStatic | syntax.FlagFinal
	for _, member := range c.Decl.Members {
		switch d := member.(type) {
		case *syntax.EnumConstant:
			c.addField(&Field{Flags: constant, Constant: d, Ordinal: len(c.fields), typ: c.Type}, d.Name)
		case *syntax.VarDecl:
			f := &Field{Flags: d.Flags, decl: d}
			if c.IsInterface() {
				f.Flags |= constant
			}
			c.addField(f, d.Name)
		case *syntax.MethodDecl:
			c.declareMethod(d, c.Unit.File.Source, nil)
		}
	}
	if !c.Unit.User() && !c.Local {
		c.enterNatives()
	}
	if c.IsEnum() {
		c.implyEnumMethods()
	}
	if c.byName[Constructor] == nil && !c.IsInterface() && c.Simple != "" {
		c.implyConstructor()
	}
}

func (c *Class) addField(f *Field, name syntax.Name) {
	f.Class, f.Name, f.Span = c, name.Text, name.Span
	if c.fields = append(c.fields, f); c.fieldByName[f.Name] == nil {
		c.fieldByName[f.Name] = f
	}
}

func (c *Class) addMethod(m *Method) *Method {
	if m.Class = c; m.Decl == nil {
		m.Span, m.src = c.Decl.Name.Span, c.Unit.File.Source
	}
	c.methods, c.byName[m.Name] = append(c.methods, m), append(c.byName[m.Name], m)
	return m
}

func (c *Class) declareMethod(d *syntax.MethodDecl, src *syntax.Source, native vm.Native) {
	m := &Method{Name: d.Name.Text, Flags: d.Flags, Span: d.Name.Span, Decl: d, Variadic: d.Variadic, Native: native, src: src}
	if native != nil {
		m.Span = c.Decl.Name.Span
	}
	if d.Result == nil {
		if m.Name = Constructor; c.IsEnum() {
			m.Flags |= syntax.FlagPrivate
		}
	}
	if c.IsInterface() {
		if m.Flags |= syntax.FlagPublic; d.Body == nil && native == nil {
			m.Flags |= syntax.FlagAbstract
		}
	}
	c.addMethod(m)
}

func (c *Class) enterNatives() {
	for _, native := range c.around.library.Natives(c.Name).Members {
		src := &syntax.Source{Name: c.Name + ": " + native.Signature, Text: native.Signature}
		decl, faults := syntax.ParseSignature(src)
		if c.Unit.diagnostics = append(c.Unit.diagnostics, faults...); decl != nil {
			c.declareMethod(decl, src, native.Func)
		}
	}
}

// Type returns the declared type.
func (f *Field) Type() Type {
	if f.typ == nil {
		f.typ = f.Class.scope(f.Static()).resolveType(f.decl.Type)
	}
	return f.typ
}

// Value returns the value of a constant variable, and nil for any other field.
func (f *Field) Value() *Const {
	if f.folding == notStarted && f.Flags&syntax.FlagFinal != 0 && f.decl != nil {
		f.folding = started
		if c := f.Class.scope(f.Static()); f.decl.Init != nil && c.mayBeConstant(f.decl.Init) {
			c.quiet = new(int)
			f.value = constantVariable(c.initializer(f.decl.Init, f.Type()), f.Type())
		}
	}
	return f.value
}

// scope returns the scope of m's signature and body, before its parameters.
func (m *Method) scope(typeParams []*TypeVar) *checker {
	c := m.Class.scope(m.Static())
	c.src, c.method = m.src, m
	for _, v := range typeParams {
		c.bind(v.Name, v)
	}
	return c
}

// Signature returns m's declared types.
func (m *Method) Signature() *Signature {
	if m.signature != nil {
		return m.signature
	}
	s := &Signature{Result: Void}
	s.TypeParams = newTypeParams(m.Decl.TypeParams, func() *checker { return m.scope(s.TypeParams) })
	c := m.scope(s.TypeParams)
	if m.Name == Constructor {
		s.Params = m.Class.enumParams()
	} else {
		s.Result = c.resolveType(m.Decl.Result)
	}
	for _, param := range m.Decl.Params {
		s.Params = append(s.Params, c.resolveType(param.Type))
	}
	s.Throws = mapped(m.Decl.Throws, c.throwableType)
	m.signature = s
	return s
}

// String returns the name and parameter types as they are written.
func (m *Method) String() string { return m.describe(m.Signature().Params) }

func (m *Method) describe(params []Type) string {
	name := m.Name
	if name == Constructor {
		name, params = m.Class.Simple, params[len(m.Class.enumParams()):]
	}
	text := join(params, ", ")
	if m.Variadic {
		text = text[:len(text)-len("[]")] + "..."
	}
	return name + "(" + text + ")"
}

// field returns the field of that name that c declares or inherits, or else a field of an ancestor that
// it does not inherit, or nil.
func (c *Class) field(name string) (f *Field, inherited bool) {
	var hidden *Field
	for _, a := range c.ancestors() {
		a.enter()
		if f := a.fieldByName[name]; f != nil && (hidden == nil || a.IsInterface()) {
			if c.inherits(a, f.Flags) {
				return f, true
			}
			hidden = f
		}
	}
	return hidden, false
}

// signatureIn returns the signature that m has as a member of site, a type of m's class.
func (m *Method) signatureIn(site *ClassType) *Signature {
	s := m.Signature()
	if site == site.Class.Type || m.Static() {
		return s
	}
	member := &Signature{s.TypeParams, mapped(s.Params, site.member), site.member(s.Result), mapped(s.Throws, site.member)}
	if site.isRaw() {
		member.TypeParams = nil
	}
	return member
}

// signatureOf returns the signature that c inherits m with.
func (c *Class) signatureOf(m *Method) *Signature { return m.signatureIn(c.Type.super(m.Class)) }

// adapt returns t, a part of other, in terms of the type parameters of s.
func (s *Signature) adapt(other *Signature, t Type) Type {
	if len(s.TypeParams) != len(other.TypeParams) {
		return Erasure(t)
	}
	return substitute(t, other.TypeParams, mapped(s.TypeParams, func(v *TypeVar) Type { return v }))
}

// overrides reports whether m has the parameters of other, or their erasure, as members of c.
func (c *Class) overrides(m, other *Method) bool {
	if len(m.Signature().Params) != len(other.Signature().Params) {
		return false
	}
	s, t := c.signatureOf(m), c.signatureOf(other)
	sameBound := func(v, w *TypeVar) bool { return sameErasure(v, w) || len(other.Class.TypeParams) > 0 }
	if slices.EqualFunc(s.TypeParams, t.TypeParams, sameBound) &&
		slices.EqualFunc(s.Params, t.Params, func(p, q Type) bool { return c.around.same(p, s.adapt(t, q)) }) {
		return true
	}
	return s.TypeParams == nil && slices.EqualFunc(s.Params, t.Params, func(p, q Type) bool { return identical(p, Erasure(q)) })
}

// memberMethods returns the methods of that name that c has, without those that are overridden.
// Those that it does not inherit for want of access are included.
func (c *Class) memberMethods(name string) []*Method {
	list, ok := c.inherited[name]
	if ok {
		return list
	}
	for _, a := range c.ancestors() {
		nearer := len(list)
		for _, m := range a.MethodsNamed(name) {
			if a != c && a.IsInterface() && m.Static() {
				continue
			}
			i := slices.IndexFunc(list[:nearer], func(n *Method) bool { return c.overrides(n, m) || c.overrides(m, n) && n.Class != c })
			if i < 0 {
				list = append(list, m)
			} else if c.prefers(m, list[i]) {
				list[i] = m
			}
		}
	}
	if c.inherited == nil {
		c.inherited = map[string][]*Method{}
	}
	c.inherited[name] = list
	return list
}

// prefers reports whether c inherits m, of an interface, rather than found, which has its signature.
func (c *Class) prefers(m, found *Method) bool {
	switch {
	case !m.Class.IsInterface() || found.Class.IsSubclass(m.Class):
		return false
	case found.Class.Name == objectName:
		return c.IsInterface()
	case m.Class.IsSubclass(found.Class) || !c.inherits(found.Class, found.Flags):
		return true
	case !found.Abstract() || !m.Abstract():
		return false
	}
	s, t := c.signatureOf(m), c.signatureOf(found)
	if sameErasure(s.Result, t.Result) {
		return len(s.Throws) < len(t.Throws)
	}
	return c.around.subtype(Erasure(s.Result), Erasure(t.Result))
}

// MethodNames returns the name of each method that c or an ancestor declares, once.
func (c *Class) MethodNames() []string {
	var names []string
	for _, a := range c.ancestors() {
		for _, m := range a.Methods() {
			if m.Name != Constructor && a.byName[m.Name][0] == m && (a == c || !slices.Contains(names, m.Name)) {
				names = append(names, m.Name)
			}
		}
	}
	return names
}

// functionMethod returns the one abstract method of a functional interface, or nil.
func (c *Class) functionMethod() *Method {
	if c.functionSet || c.Decl.Kind != syntax.Interface {
		return c.function
	}
	c.functionSet = true
	for _, a := range c.ancestors() {
		for _, m := range a.Methods() {
			if !m.Abstract() || !slices.Contains(c.memberMethods(m.Name), m) || c.hasFromObject(m) {
				continue
			}
			if c.function != nil {
				c.function = nil
				return nil
			}
			c.function = m
		}
	}
	return c.function
}

// hasFromObject reports whether m restates a public method of Object.
func (c *Class) hasFromObject(m *Method) bool {
	return slices.ContainsFunc(c.Superclass().MethodsNamed(m.Name), func(n *Method) bool {
		return n.Flags&syntax.FlagPublic != 0 && c.overrides(m, n)
	})
}

// A Bridge is a method with the erased signature of Overridden that calls Target.
type Bridge struct{ Overridden, Target *Method }

// Bridges returns the bridge methods of that name that c needs. A different result alone needs none,
// unless it needs a cast.
func (c *Class) Bridges(name string) (bridges []Bridge) {
	for _, a := range c.ancestors()[1:] {
		for _, m := range a.MethodsNamed(name) {
			if m.Static() || name == Constructor || !c.inherits(a, m.Flags) {
				continue
			}
			members := c.memberMethods(name)
			i := slices.IndexFunc(members, func(n *Method) bool { return n == m || c.overrides(n, m) })
			if i < 0 {
				continue
			}
			target := members[i]
			switch {
			case target.Class != c && target.Class.IsSubclass(a) && target.Class.overrides(target, m):
			case sameErasedParams(target, m) && (target.Class == c || target.Abstract() || !NeedsCast(target.Signature().Result, m.Signature().Result)):
			case !slices.ContainsFunc(bridges, func(b Bridge) bool { return sameErasedParams(b.Overridden, m) }):
				bridges = append(bridges, Bridge{m, target})
			}
		}
	}
	return bridges
}
