package syntax

// A Node is a part of the tree.
type Node interface{ Range() Span }

// A Name is an identifier. As an expression it is a variable, a type or a package.
type Name struct {
	Span
	Text string
}

// A File is a compilation unit.
type File struct {
	*Source
	Package string
	Imports []*ImportDecl
	Classes []*ClassDecl
}

// An ImportDecl imports the last name of Path or, if Wildcard, all that Path holds.
type ImportDecl struct {
	Span
	Path     []Name
	Static   bool
	Wildcard bool
}

// Modifiers are the keywords and annotations before a declaration. Annotations' arguments are not kept.
type Modifiers struct {
	Flags       Flags
	Annotations []*Type
}

// Annotation returns the annotation with the given simple name, or nil.
func (m Modifiers) Annotation(name string) *Type {
	for _, a := range m.Annotations {
		if a.Name.Text == name {
			return a
		}
	}
	return nil
}

// A Type is a type as written. Kind is Ident for a named type, LBrack for an array of Elem, Question for a
// wildcard with the optional bound Elem, and otherwise the keyword of a primitive type or void.
type Type struct {
	Span
	Kind      Token
	Super     bool // Elem is a lower bound
	Diamond   bool
	Name      Name
	Qualifier *Type
	Args      []*Type
	Elem      *Type
}

// A TypeParam declares a type variable.
type TypeParam struct {
	Name   Name
	Bounds []*Type
}

// A ClassDecl declares a class. Kind is Class, Interface, Enum, or At for an annotation type.
// An anonymous class has an empty name.
type ClassDecl struct {
	Span
	Modifiers
	Kind       Token
	Name       Name
	TypeParams []*TypeParam
	Extends    *Type
	Interfaces []*Type // what a class implements or an interface extends
	Members    []Node  // *EnumConstant, *VarDecl, *MethodDecl, *Initializer and *ClassDecl, in order
}

// An EnumConstant declares one value of an enum.
type EnumConstant struct {
	Span
	Name Name
	Args []Expr
	Body *ClassDecl
}

// A VarDecl declares one field, local variable or parameter. Type is nil for an implicit lambda parameter.
type VarDecl struct {
	Span
	Modifiers
	Type *Type
	Name Name
	Init Expr
}

// A MethodDecl declares a method or, if Result is nil, a constructor.
type MethodDecl struct {
	Span
	Modifiers
	TypeParams []*TypeParam
	Result     *Type
	Name       Name
	Params     []*VarDecl
	Variadic   bool // the last parameter, of array type, was written with dots
	Throws     []*Type
	Body       *Block
}

// An Initializer is a block in the body of a class.
type Initializer struct {
	Span
	Static bool
	Body   *Block
}

// A Stmt is a statement: a *ClassDecl, or one of the types below.
type Stmt = Node

// The statements.
type (
	// A Block is statements in braces. The empty statement is an empty block.
	Block struct {
		Span
		Stmts   []Stmt
		Skipped bool // see ParseOutline
	}
	// A LocalStmt declares local variables.
	LocalStmt struct {
		Span
		Vars []*VarDecl
	}
	// An ExprStmt evaluates X for its effect.
	ExprStmt struct {
		Span
		X Expr
	}
	// An IfStmt is if, with an optional else.
	IfStmt struct {
		Span
		Cond       Expr
		Then, Else Stmt
	}
	// A LoopStmt is a for, while or do loop, as Kind says.
	LoopStmt struct {
		Span
		Kind   Token
		Init   []Stmt
		Cond   Expr
		Update []Stmt
		Body   Stmt
	}
	// A ForEachStmt is for (Var : X) Body.
	ForEachStmt struct {
		Span
		Var  *VarDecl
		X    Expr
		Body Stmt
	}
	// A LabeledStmt is Label: Body.
	LabeledStmt struct {
		Span
		Label Name
		Body  Stmt
	}
	// A SwitchStmt is a switch on X.
	SwitchStmt struct {
		Span
		X     Expr
		Cases []*CaseClause
	}
	// A CaseClause is one label, with a nil Value for default, and the statements after it.
	CaseClause struct {
		Span
		Value Expr
		Body  []Stmt
	}
	// A BranchStmt is break or continue, as Kind says.
	BranchStmt struct {
		Span
		Kind  Token
		Label Name
	}
	// A ReturnStmt returns the optional X.
	ReturnStmt struct {
		Span
		X Expr
	}
	// A ThrowStmt throws X.
	ThrowStmt struct {
		Span
		X Expr
	}
	// An AssertStmt is assert Cond, with an optional message.
	AssertStmt struct {
		Span
		Cond, Message Expr
	}
	// A SyncStmt is synchronized (X) Body.
	SyncStmt struct {
		Span
		X    Expr
		Body *Block
	}
	// A TryStmt is try, with any of resources, catches and finally.
	TryStmt struct {
		Span
		Resources []*VarDecl
		Body      *Block
		Catches   []*CatchClause
		Finally   *Block
	}
	// A CatchClause catches any of Types in Var, whose Type is the first of them.
	CatchClause struct {
		Span
		Var   *VarDecl
		Types []*Type
		Body  *Block
	}
)

// An Expr is an expression: a *Name, a *Type before ::, or one of the types below.
type Expr = Node

// The expressions.
type (
	// A Literal holds an int32, int64, float32, float64, uint16, string (see AppendChar), bool or nil.
	Literal struct {
		Span
		Value any
	}
	// A ParenExpr is (X).
	ParenExpr struct {
		Span
		X Expr
	}
	// A SelfExpr is this or super, as Kind says, perhaps after the name of a class.
	SelfExpr struct {
		Span
		Kind      Token
		Qualifier *Type
	}
	// A ClassExpr is Type.class.
	ClassExpr struct {
		Span
		Type *Type
	}
	// A SelectExpr is X.Name.
	SelectExpr struct {
		Span
		X    Expr
		Name Name
	}
	// An IndexExpr is X[Index].
	IndexExpr struct {
		Span
		X, Index Expr
	}
	// A CallExpr calls a method of the optional X. With the name this or super it calls a constructor.
	CallExpr struct {
		Span
		X        Expr
		TypeArgs []*Type
		Name     Name
		Args     []Expr
	}
	// A NewExpr makes an object, within the optional Outer.
	NewExpr struct {
		Span
		Outer Expr
		Type  *Type
		Args  []Expr
		Body  *ClassDecl
	}
	// A NewArrayExpr makes an array of type Type, from either Dims or Init.
	NewArrayExpr struct {
		Span
		Type *Type
		Dims []Expr
		Init *ArrayInit
	}
	// An ArrayInit is elements in braces.
	ArrayInit struct {
		Span
		Elems []Expr
	}
	// A UnaryExpr is Op X, or X Op.
	UnaryExpr struct {
		Span
		Op      Token
		Postfix bool
		X       Expr
	}
	// A BinaryExpr is X Op Y.
	BinaryExpr struct {
		Span
		Op    Token
		OpPos Pos
		X, Y  Expr
	}
	// An AssignExpr is X = Y if Op is Assign, and otherwise X Op= Y.
	AssignExpr struct {
		Span
		Op   Token
		X, Y Expr
	}
	// A CondExpr is Cond ? Then : Else.
	CondExpr struct {
		Span
		Cond, Then, Else Expr
	}
	// A CastExpr casts X to the intersection of Types.
	CastExpr struct {
		Span
		Types []*Type
		X     Expr
	}
	// An InstanceOfExpr is X instanceof Type.
	InstanceOfExpr struct {
		Span
		X    Expr
		Type *Type
	}
	// A LambdaExpr has a *Block or an expression as its body.
	LambdaExpr struct {
		Span
		Params []*VarDecl
		Body   Node
	}
	// A MethodRefExpr is X::Name, where the name may be new.
	MethodRefExpr struct {
		Span
		X        Expr
		TypeArgs []*Type
		Name     Name
	}
)

// Unparen returns x without the parentheses around it.
func Unparen(x Expr) Expr {
	for {
		paren, ok := x.(*ParenExpr)
		if !ok {
			return x
		}
		x = paren.X
	}
}

// IsStatement reports whether x may stand as a statement.
func IsStatement(x Expr) bool {
	switch x := x.(type) {
	case *AssignExpr, *CallExpr, *NewExpr:
		return true
	case *UnaryExpr:
		return x.Op == Inc || x.Op == Dec
	}
	return false
}
