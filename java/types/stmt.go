package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

// A target is an enclosing statement that break or continue may leave.
type target struct {
	stmt  Stmt
	label string
	loop  *target // the loop that a label is on, if it is on one
	next  *target
}

func (c *checker) block(b *syntax.Block) *Block {
	return &Block{b.Span, c.nested().stmts(b.Stmts)}
}

// stmts checks statements whose declarations go into c.
func (c *checker) stmts(list []syntax.Stmt) []Stmt {
	result := make([]Stmt, 0, len(list))
	for _, s := range list {
		if local, ok := s.(*syntax.LocalStmt); ok {
			c.noteScope(s)
			for _, decl := range local.Vars {
				result = append(result, c.local(decl))
			}
		} else {
			result = append(result, c.stmt(s))
		}
	}
	return result
}

func (c *checker) local(decl *syntax.VarDecl) *Decl {
	v := c.declare(decl, c.resolveType(decl.Type))
	s := &Decl{Span: syntax.Span{Pos: decl.Name.Pos, End: decl.End}, Var: v}
	if v.blank = decl.Init == nil; !v.blank {
		if s.Init = c.initializer(decl.Init, v.Type); v.Final {
			v.value = constantVariable(s.Init, v.Type)
		}
	}
	return s
}

func (c *checker) stmt(s syntax.Stmt) Stmt {
	c.walk.Enter()
	defer c.walk.Leave()
	c.noteScope(s)
	switch s := s.(type) {
	case *syntax.Block:
		return c.block(s)
	case *syntax.ClassDecl:
		return c.localClass(s)
	case *syntax.ExprStmt:
		return &Eval{s.Span, c.expr(s.X)}
	case *syntax.IfStmt:
		node := &If{Span: s.Span, Cond: c.exprTo(s.Cond, Boolean), Then: c.stmt(s.Then)}
		if s.Else != nil {
			node.Else = c.stmt(s.Else)
		}
		return node
	case *syntax.LoopStmt:
		return c.loop(s)
	case *syntax.ForEachStmt:
		return c.forEach(s)
	case *syntax.LabeledStmt:
		return c.labeled(s)
	case *syntax.SwitchStmt:
		return c.switchStmt(s)
	case *syntax.BranchStmt:
		return c.branch(s)
	case *syntax.ReturnStmt:
		return c.returnStmt(s)
	case *syntax.ThrowStmt:
		x := c.value(s.X)
		if !c.accepts(x, c.named(throwableName)) {
			x = invalid(x)
		}
		return &Throw{s.Span, c.convert(x, x.Type())}
	case *syntax.AssertStmt:
		node := &Assert{Span: s.Span, Cond: c.exprTo(s.Cond, Boolean)}
		if s.Message != nil {
			node.Message = c.value(s.Message)
		}
		return node
	case *syntax.SyncStmt:
		x := c.value(s.X)
		if !isReference(x.Type()) {
			c.errorf(s.X, idMismatch, "synchronized needs an object, not %s", x.Type())
		}
		return &Sync{s.Span, x, c.block(s.Body)}
	}
	return c.try(s.(*syntax.TryStmt))
}

func (c *checker) localClass(decl *syntax.ClassDecl) Stmt {
	if c.watching {
		return &Eval{decl.Span, c.badf(decl, IDUnsupported, "a condition cannot declare a class")}
	}
	if _, ok := find[*Class](c.names, decl.Name.Text); ok {
		c.errorf(decl.Name, idDuplicate, "class %s is already defined", decl.Name.Text)
	}
	around := c.nested()
	class := around.newClass(decl, true)
	c.bind(class.Simple, class)
	around.names = c.names
	c.checkLocalClass(class)
	return &ClassStmt{decl.Span, class}
}

// inside returns the scope within a loop or switch.
func (c *checker) inside(s Stmt) *checker {
	inner := c.nested()
	inner.targets = &target{stmt: s, next: c.targets}
	return inner
}

// insideLoop is inside that also gives the loop to the labels that are on it.
func (c *checker) insideLoop(s Stmt) *checker {
	inner := c.inside(s)
	for t := c.targets; t != nil && t.label != "" && t.stmt.Range().End == s.Range().End; t = t.next {
		if t.loop == t {
			t.loop = inner.targets
		}
	}
	inner.targets.loop = inner.targets
	return inner
}

func (c *checker) loop(s *syntax.LoopStmt) Stmt {
	node := &Loop{Span: s.Span, Do: s.Kind == syntax.Do}
	c = c.insideLoop(node)
	node.Init = c.stmts(s.Init)
	if s.Cond != nil {
		c.noteScope(s.Cond)
		node.Cond = c.exprTo(s.Cond, Boolean)
	}
	node.Update, node.Body = c.stmts(s.Update), c.stmt(s.Body)
	return node
}

func (c *checker) forEach(s *syntax.ForEachStmt) Stmt {
	node := &ForEach{Span: s.Span, X: c.value(s.X), Elem: &Operand{at(s.X, Invalid)}}
	var elem Type = Invalid
	t, iterable := node.X.Type(), ClassOf(c.named("java.lang.Iterable"))
	if array := c.arrayType(t); array != nil {
		node.X, node.Elem.typ, elem = c.convert(node.X, array), array.Elem, array.Elem
	} else if super := c.asSuper(t, iterable); super != nil {
		node.X, node.Elem.typ, elem = c.receiver(node.X, iterable), c.object(), super.member(iterable.TypeParams[0])
	} else if t != Invalid && !inheritsInvalid(t) {
		c.errorf(s.X, idMismatch, "for-each needs an array or an Iterable, not %s", t)
	}
	c = c.insideLoop(node)
	node.Var = c.declare(s.Var, c.resolveType(s.Var.Type))
	if node.Next = node.Elem; !c.convertible(c.capture(elem), node.Var.Type, true) {
		c.mismatch(s.X, elem, node.Var.Type)
	} else {
		if isPrimitive(node.Var.Type) {
			node.Next = c.convert(node.Next, elem)
		}
		node.Next = c.convert(node.Next, node.Var.Type)
	}
	node.Body = c.stmt(s.Body)
	return node
}

func (c *checker) labeled(s *syntax.LabeledStmt) Stmt {
	if c.findTarget(func(t *target) bool { return t.label == s.Label.Text }) != nil {
		c.errorf(s.Label, idDuplicate, "label %s is already in use", s.Label.Text)
	}
	node := &Labeled{Span: s.Span}
	c = c.inside(node)
	c.targets.label = s.Label.Text
	switch unlabeled(s).(type) {
	case *syntax.LoopStmt, *syntax.ForEachStmt:
		c.targets.loop = c.targets // until insideLoop
	}
	node.Body = c.stmt(s.Body)
	return node
}

func unlabeled(s syntax.Stmt) syntax.Stmt {
	if labeled, ok := s.(*syntax.LabeledStmt); ok {
		return unlabeled(labeled.Body)
	}
	return s
}

func (c *checker) findTarget(match func(*target) bool) *target {
	t := c.targets
	for t != nil && !match(t) {
		t = t.next
	}
	return t
}

func (c *checker) branch(s *syntax.BranchStmt) Stmt {
	label, isContinue := s.Label.Text, s.Kind == syntax.Continue
	t := c.findTarget(func(t *target) bool { return t.label == label && (label != "" || !isContinue || t.loop != nil) })
	switch {
	case t == nil && label != "":
		c.errorf(s.Label, idUnknown, "undefined label %s", label)
	case t == nil && isContinue:
		c.errorf(s, idMisplaced, "continue outside a loop")
	case t == nil:
		c.errorf(s, idMisplaced, "break outside a switch or loop")
	case !isContinue:
		return &Jump{Span: s.Span, Target: t.stmt}
	case t.loop == nil:
		c.errorf(s.Label, idMisplaced, "%s is not the label of a loop", label)
	default:
		return &Jump{s.Span, t.loop.stmt, true}
	}
	return &Block{Span: s.Span}
}

func (c *checker) returnStmt(s *syntax.ReturnStmt) Stmt {
	var result Type
	switch {
	case c.lambda != nil:
		result = c.lambda.node.result
	case c.method != nil:
		result = c.method.Signature().Result
	default:
		c.errorf(s, idMisplaced, "return outside a method")
		result = Invalid
	}
	switch {
	case s.X == nil:
		if result != Void && result != Invalid && result != nil {
			c.errorf(s, idMismatch, "missing return value: a %s is needed", result)
		}
		return &Return{Span: s.Span}
	case result == Void:
		c.errorf(s.X, idMismatch, "unexpected return value: the result is void")
		return &Return{s.Span, c.exprTo(s.X, Invalid)}
	case c.lambda != nil:
		return c.lambda.returning(c, s, c.operand(s.X))
	}
	return &Return{s.Span, c.exprTo(s.X, result)}
}

func (c *checker) switchStmt(s *syntax.SwitchStmt) Stmt {
	node := &Switch{Span: s.Span, X: c.value(s.X)}
	t := node.X.Type()
	enum := ClassOf(t)
	switch p := unboxed(t); {
	case enum != nil && enum.IsEnum():
		node.X = c.impliedCall(s.X, meaning{value: node.X}, "ordinal")
	case isString(t):
		node.X, t = c.convert(node.X, t), Erasure(t)
	case p.widens(Int):
		node.X, t = c.convert(node.X, Int), p
	case t != Invalid:
		c.errorf(s.X, idMismatch, "cannot switch on %s: only on int, char, byte, short, String or an enum", t)
		t = Invalid
	}
	c = c.inside(node)
	type key struct {
		num       int64
		str       string
		isDefault bool
	}
	seen := map[key]bool{}
	for _, clause := range s.Cases {
		arm, label := &Case{}, key{isDefault: clause.Value == nil}
		if clause.Value != nil {
			if arm.Value = c.caseValue(clause.Value, t); arm.Value != nil {
				label = key{num: arm.Value.Num.N, str: arm.Value.Str}
			}
		}
		if arm.Value != nil || label.isDefault {
			if seen[label] {
				c.errorf(clause, idDuplicate, "duplicate case label")
			}
			seen[label] = true
		}
		arm.Body = c.stmts(clause.Body)
		node.Cases = append(node.Cases, arm)
	}
	return node
}

// caseValue checks the label of a case in a switch on t. It returns nil after a fault.
func (c *checker) caseValue(e syntax.Expr, t Type) *Const {
	if enum := ClassOf(t); enum != nil && enum.IsEnum() {
		if name, ok := e.(*syntax.Name); !ok {
			c.errorf(e, idMisplaced, "a case of an enum is the name of a constant alone, without its class")
		} else if f, _ := enum.field(name.Text); f == nil || f.Constant == nil {
			c.unknownMember(*name, "constant", t)
		} else {
			return &Const{typed: at(e, Int), Num: vm.Int(f.Ordinal)}
		}
		return nil
	}
	if t == Invalid {
		return nil
	}
	x := c.exprTo(e, t)
	if _, reported := x.(*bad); !reported && constantOf(x) == nil {
		c.errorf(e, idMisplaced, "a case needs a constant expression")
	}
	return constantOf(x)
}

func (c *checker) try(s *syntax.TryStmt) Stmt {
	body := c.nested().using(s.Resources, s.Body)
	if s.Catches == nil && s.Finally == nil {
		return body
	}
	node := &Try{Span: s.Span, Body: body, Catches: mapped(s.Catches, c.catch)}
	if s.Finally != nil {
		node.Finally = c.block(s.Finally)
	}
	return node
}

// using checks a block with the resources that it is run with.
func (c *checker) using(resources []*syntax.VarDecl, body *syntax.Block) Stmt {
	if len(resources) == 0 {
		return c.block(body)
	}
	c.walk.Enter()
	defer c.walk.Leave()
	decl := c.local(resources[0])
	v, name := decl.Var, resources[0].Name
	v.Final = true
	node := &Using{Span: syntax.Span{Pos: resources[0].Pos, End: body.End}, Resource: decl, Close: invalid(name)}
	if x := uses(name, []*Var{v})[0]; v.Type != Invalid && c.accepts(x, c.named("java.lang.AutoCloseable")) {
		node.Close = c.impliedCall(name, meaning{value: x}, "close")
		if call, ok := node.Close.(*Call); ok {
			call.Pos = body.End - 1
		}
	}
	node.Body = c.using(resources[1:], body)
	return node
}

func (c *checker) catch(clause *syntax.CatchClause) *Catch {
	c = c.nested()
	node := &Catch{Span: clause.Span, Types: mapped(clause.Types, c.throwableType)}
	for i, t := range node.Types {
		if is[*TypeVar](t) {
			c.errorf(clause.Types[i], idGenerics, "a type variable cannot be caught")
		}
		j := slices.IndexFunc(node.Types, func(other Type) bool { return other != Invalid && t != Invalid && c.subtype(t, other) })
		if j >= 0 && j != i || slices.ContainsFunc(node.Types[i+1:], func(other Type) bool { return j >= 0 && other != Invalid && c.subtype(t, other) }) {
			c.errorf(clause.Types[i], idException, "%s is covered by another alternative of this catch", t)
		}
	}
	node.Var = c.declare(clause.Var, c.lub(node.Types))
	node.Var.Final = node.Var.Final || len(node.Types) > 1
	node.Body = c.block(clause.Body)
	return node
}
