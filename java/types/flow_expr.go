package types

import "github.com/mrplay/mrplay/java/syntax"

func (f *flow) expr(n Node) {
	f.walk.Enter()
	defer f.walk.Leave()
	switch x := n.(type) {
	case *Local:
		if f.read(x, x.Var.Name, f.vars[x.Var].number); f.vars[x.Var].function != f.function {
			f.captured = append(f.captured, x)
		}
	case *FieldRef:
		children(x, f.expr)
		f.read(x, x.Field.Name, f.numberOf(x))
	case *Assign:
		f.assignment(x)
	case *Binary:
		if x.Op == syntax.AndAnd || x.Op == syntax.OrOr {
			yes, no := f.cond(x)
			f.state = yes.join(no)
		} else {
			children(x, f.expr)
		}
	case *Cond:
		f.choice(x.Cond, func() { f.expr(x.Then) }, func() { f.expr(x.Else) })
	case *Call:
		children(x, f.expr)
		f.invocation(&x.Invocation)
	case *New:
		children(x, f.expr)
		if f.invocation(&x.Invocation); x.Method.Class.Simple == "" {
			f.classBody(x.Method.Class)
		}
	case *Lambda:
		f.lambdaBody(x)
	case *bad:
		f.thrown = append(f.thrown, thrown{x, Invalid})
	default:
		children(x, f.expr)
	}
}

// numberOf returns the number of the blank final field that x names without a receiver or with this, or 0.
func (f *flow) numberOf(x *FieldRef) int {
	if _, ok := x.X.(*This); ok || x.X == nil {
		return f.fields[x.Field]
	}
	return 0
}

func (f *flow) read(x Expr, name string, number int) {
	if f.mayBeEmpty.has(number) {
		f.errorf(x, idUnassigned, "variable %s might not have been initialized", name)
		f.mayBeEmpty = f.mayBeEmpty.with(number, false)
	}
}

func (f *flow) assignment(x *Assign) {
	if x.Old != nil {
		f.expr(x.X)
	} else {
		children(x.X, f.expr)
	}
	f.expr(x.Y)
	number := 0
	switch target := x.X.(type) {
	case *Local:
		v, info := target.Var, f.vars[target.Var]
		switch number = info.number; {
		case v.Final && (!v.blank || info.function != f.function):
			f.errorf(target, idFinal, "cannot assign a value to final variable %s", v.Name)
		case info.function != f.function:
			f.notEffectivelyFinal(target)
		}
		v.reassigned = v.reassigned || !v.blank || x.Old != nil
	case *FieldRef:
		if number = f.numberOf(target); target.Field.Flags&syntax.FlagFinal != 0 && !x.initializes && (number == 0 || f.function != f.fieldsIn) {
			f.errorf(target, idFinal, "cannot assign a value to final variable %s", target.Field.Name)
		}
	}
	if number != 0 {
		if f.mayBeSet.has(number) {
			f.rewritten(x.X)
		}
		f.writes = append(f.writes, write{number, x.X})
		f.mayBeEmpty, f.mayBeSet = f.mayBeEmpty.with(number, false), f.mayBeSet.with(number, true)
	}
}

// rewritten notes an assignment to a variable that may have a value already.
func (f *flow) rewritten(x Expr) {
	const message = "final variable %s might already have been assigned"
	if local, ok := x.(*Local); !ok {
		f.errorf(x, idFinal, message, x.(*FieldRef).Field.Name)
	} else if local.Var.reassigned = true; local.Var.Final {
		f.errorf(x, idFinal, message, local.Var.Name)
	}
}

// cond follows a boolean expression, and returns the states when it is true and when it is false.
func (f *flow) cond(x Expr) (yes, no state) {
	f.walk.Enter()
	defer f.walk.Leave()
	switch x := x.(type) {
	case *Const:
		never := state{unreachable: f.unreachable}
		if x.Num.Bool() {
			return f.state, never
		}
		return never, f.state
	case *Unary:
		no, yes = f.cond(x.X)
		return yes, no
	case *Binary:
		var decided state
		switch x.Op {
		case syntax.AndAnd:
			f.state, decided = f.cond(x.X)
			yes, no = f.cond(x.Y)
			return yes, no.join(decided)
		case syntax.OrOr:
			decided, f.state = f.cond(x.X)
			yes, no = f.cond(x.Y)
			return yes.join(decided), no
		}
	case *Cond:
		var otherwise state
		f.state, otherwise = f.cond(x.Cond)
		yes, no = f.cond(x.Then)
		f.state = otherwise
		elseYes, elseNo := f.cond(x.Else)
		return yes.join(elseYes), no.join(elseNo)
	}
	f.expr(x)
	return f.state, f.state
}

// choice follows then when cond is true and otherwise when it is false.
func (f *flow) choice(cond Expr, then, otherwise func()) {
	var no state
	f.state, no = f.cond(cond)
	then()
	yes := f.state
	f.state = no
	otherwise()
	f.state = f.join(yes)
}
