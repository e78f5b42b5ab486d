package types

import (
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

// A Node is an Expr or a Stmt.
type Node = syntax.Node

// A Var is a local variable or a parameter.
type Var struct {
	Name  string // empty if the compiler made it
	Type  Type
	Span  syntax.Span // of its name
	Final bool

	value      *Const // of a constant variable
	blank      bool   // declared without a value
	reassigned bool   // not effectively final
}

// A Body is the code of a method or a lambda. That of a constructor starts with a *Delegate, except in Object.
type Body struct {
	Params []*Var
	Block  *Block
}

// An Expr is a typed expression. Its operands are converted to the types that it needs.
type Expr interface {
	Node
	Type() Type
}

// typed is what all expressions have.
type typed struct {
	syntax.Span
	typ Type
}

func (t *typed) Type() Type { return t.typ }

func at(n Node, t Type) typed { return typed{n.Range(), t} }

// The expressions.
type (
	// A Const is a primitive in Num, a String in Str (see syntax.AppendChar), or null.
	Const struct {
		typed
		Num vm.Value
		Str string
	}
	// A Local is a use of a variable.
	Local struct {
		typed
		Var *Var
	}
	// A This is the instance of Class: the class in hand, or one around it.
	This struct {
		typed
		Class *Class
	}
	// A FieldRef is a field of X. For a static field X is nil, or is evaluated and ignored.
	FieldRef struct {
		typed
		X     Expr
		Field *Field
	}
	// An Index is X[Index].
	Index struct {
		typed
		X, Index Expr
	}
	// A Length is the length of the array X.
	Length struct {
		typed
		X Expr
	}
	// A Call calls a method of X. For a static method X is nil, or is evaluated and ignored.
	Call struct {
		typed
		Invocation
		X     Expr
		Super bool // call Method itself, and not what overrides it
	}
	// A New makes an instance of the constructor's class.
	New struct {
		typed
		Invocation
		Outer Expr // the enclosing instance, for an inner class
	}
	// A NewArray makes an array from Dims or, if that is nil, from Elems.
	NewArray struct {
		typed
		Dims, Elems []Expr
	}
	// A Unary is -X, ~X or !X.
	Unary struct {
		typed
		Op syntax.Token
		X  Expr
	}
	// A Binary is any binary operation but the joining of strings.
	Binary struct {
		typed
		Op    syntax.Token
		OpPos syntax.Pos
		X, Y  Expr
	}
	// A Concat joins Parts into a String.
	Concat struct {
		typed
		Parts []Expr
	}
	// A Cond is Cond ? Then : Else.
	Cond struct {
		typed
		Cond, Then, Else Expr
	}
	// An Assign stores Y in X, a *Local, *FieldRef or *Index. In a compound assignment, an increment or
	// a decrement, Y is computed from Old.
	Assign struct {
		typed
		X, Y    Expr
		Old     *Operand
		Postfix bool // the value is Old

		initializes bool // it is the initializer in a field's declaration
	}
	// An Operand stands for a value that the node around it provides.
	Operand struct{ typed }
	// A Convert gives X another type: between primitives, by boxing or unboxing, or between references.
	Convert struct {
		typed
		X       Expr
		Checked bool // a cast that may throw ClassCastException
	}
	// An InstanceOf is X instanceof Of.
	InstanceOf struct {
		typed
		X  Expr
		Of Type
	}
	// A ClassLit is Of.class.
	ClassLit struct {
		typed
		Of Type
	}
	// A Lambda implements Method, of a functional interface. A method reference is one too.
	Lambda struct {
		typed
		Body
		Method    *Method
		Name      string // of the body in stack traces; empty for a method reference and in the library
		Reference bool
		Receiver  *Decl // evaluated once, for a method reference like x::m

		result Type
		throws []Type
		free   *freeNames
	}
	// A bad expression has been reported.
	bad struct{ typed }
)

// An Invocation is what the three kinds of call share. Variable arguments are gathered in a *NewArray.
type Invocation struct {
	Method *Method
	Args   []Expr
	Pos    syntax.Pos // where javac says that the call is
	throws []Type
}

// A Stmt is a typed statement.
type Stmt = Node

// The statements.
type (
	// A Block is a scope.
	Block struct {
		syntax.Span
		Stmts []Stmt
	}
	// A Decl declares a variable, perhaps with a value.
	Decl struct {
		syntax.Span
		Var  *Var
		Init Expr
	}
	// A ClassStmt declares a local class.
	ClassStmt struct {
		syntax.Span
		Class *Class
	}
	// An Eval evaluates X for its effect.
	Eval struct {
		syntax.Span
		X Expr
	}
	// A Delegate is this(...) or super(...), written or implied.
	Delegate struct {
		syntax.Span
		Invocation
		Outer Expr // the enclosing instance of an inner superclass
	}
	// An If has an optional Else.
	If struct {
		syntax.Span
		Cond       Expr
		Then, Else Stmt
	}
	// A Loop is a for, while or do loop. Cond may be nil.
	Loop struct {
		syntax.Span
		Init   []Stmt
		Cond   Expr
		Update []Stmt
		Body   Stmt
		Do     bool // the first turn is not tested
	}
	// A ForEach runs Body for each Elem of X, an array or an Iterable. Next, computed from Elem, is Var's value.
	ForEach struct {
		syntax.Span
		Var  *Var
		X    Expr
		Elem *Operand
		Next Expr
		Body Stmt
	}
	// A Labeled is a statement that a break may name.
	Labeled struct {
		syntax.Span
		Body Stmt
	}
	// A Switch chooses by X, an int or a String. A switch on an enum chooses by its ordinal.
	Switch struct {
		syntax.Span
		X     Expr
		Cases []*Case
	}
	// A Case has a nil Value for default.
	Case struct {
		Value *Const
		Body  []Stmt
	}
	// A Jump breaks out of Target, or continues it.
	Jump struct {
		syntax.Span
		Target   Stmt
		Continue bool
	}
	// A Return has an optional X.
	Return struct {
		syntax.Span
		X Expr
	}
	// A Throw throws X.
	Throw struct {
		syntax.Span
		X Expr
	}
	// An Assert is checked but never run.
	Assert struct {
		syntax.Span
		Cond, Message Expr
	}
	// A Sync runs Body holding the monitor of X.
	Sync struct {
		syntax.Span
		X    Expr
		Body *Block
	}
	// A Using runs Body with a resource of a try statement, and then closes that.
	Using struct {
		syntax.Span
		Resource *Decl
		Close    Expr
		Body     Stmt
	}
	// A Try has Catches, a Finally or both.
	Try struct {
		syntax.Span
		Body    Stmt
		Catches []*Catch
		Finally *Block
	}
	// A Catch catches any of Types in Var.
	Catch struct {
		syntax.Span
		Var   *Var
		Types []Type
		Body  *Block
	}
)
