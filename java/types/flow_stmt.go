package types

import "slices"

func (f *flow) stmts(list []Stmt) {
	for _, s := range list {
		f.stmt(s)
	}
}

// stmt follows s, which may be nil.
func (f *flow) stmt(s Stmt) {
	if s == nil {
		return
	}
	f.walk.Enter()
	defer f.walk.Leave()
	if f.unreachable {
		f.errorf(s, idUnreachable, "unreachable statement")
		f.unreachable, f.excused = false, true
	}
	switch s := s.(type) {
	case *Block:
		f.stmts(s.Stmts)
	case *Decl:
		f.declaration(s)
	case *ClassStmt:
		f.classBody(s.Class)
	case *Delegate:
		children(s, f.expr)
		f.invocation(&s.Invocation)
	case *If:
		f.choice(s.Cond, func() { f.stmt(s.Then) }, func() { f.stmt(s.Else) })
	case *Loop:
		f.loop(s)
	case *ForEach:
		f.expr(s.X)
		f.declareVar(s.Var)
		before := f.state
		f.repeat(func() {
			f.stmt(s.Body)
			f.arrive(s, true)
		})
		f.state = f.join(before)
		f.arrive(s, false)
	case *Labeled:
		f.stmt(s.Body)
		f.arrive(s, false)
	case *Switch:
		f.switchStmt(s)
	case *Jump, *Return:
		children(s, f.expr)
		f.departures, f.state = append(f.departures, departure{s, f.state}), state{unreachable: true}
	case *Throw:
		f.expr(s.X)
		f.throw(s)
		f.state = state{unreachable: true}
	case *Assert:
		before := f.state
		yes, no := f.cond(s.Cond)
		f.state = no
		each(f.expr, s.Message)
		f.state = before.join(yes)
	case *Sync:
		f.expr(s.X)
		f.stmt(s.Body)
	case *Using:
		f.stmt(s.Resource)
		f.stmt(s.Body)
		if call, ok := s.Close.(*Call); ok {
			f.throwAll(s.Resource, call.throws)
		}
	case *Try:
		f.try(s)
	default:
		children(s, f.expr)
	}
}

func (f *flow) declaration(s *Decl) {
	info := f.declareVar(s.Var)
	if info.number = f.track(); s.Init != nil {
		f.expr(s.Init)
		f.mayBeEmpty = f.mayBeEmpty.with(info.number, false)
	}
}

// arrive joins in the breaks or continues of target.
func (f *flow) arrive(target Stmt, continues bool) {
	f.departures = slices.DeleteFunc(f.departures, func(d departure) bool {
		jump, ok := d.stmt.(*Jump)
		if ok = ok && jump.Target == target && jump.Continue == continues; ok {
			f.state = f.join(d.state)
		}
		return ok
	})
}

// repeat follows one turn of a loop, and then finds the assignments that the next turn would make again.
func (f *flow) repeat(turn func()) {
	outside, mark := f.tracked, len(f.writes)
	turn()
	for _, w := range f.writes[mark:] {
		if w.number <= outside && f.mayBeSet.has(w.number) {
			f.rewritten(w.x)
		}
	}
}

func (f *flow) loop(s *Loop) {
	f.stmts(s.Init)
	done := state{unreachable: true}
	test := func() {
		if s.Cond == nil {
			return
		}
		f.state, done = f.cond(s.Cond)
		if k := constantOf(s.Cond); k != nil {
			f.unreachable, done.unreachable = f.unreachable || !k.Num.Bool(), done.unreachable || k.Num.Bool()
		}
	}
	f.repeat(func() {
		if !s.Do {
			test()
		}
		f.stmt(s.Body)
		if f.arrive(s, true); s.Do {
			test()
		}
		f.unreachable = false
		f.stmts(s.Update)
	})
	if !done.unreachable {
		done.mayBeSet = done.mayBeSet.union(f.mayBeSet)
	}
	f.state = done
	f.arrive(s, false)
}

func (f *flow) switchStmt(s *Switch) {
	f.expr(s.X)
	entry := f.state
	f.state = state{unreachable: true}
	for _, arm := range s.Cases {
		f.state = f.join(entry)
		f.stmts(arm.Body)
		for _, s := range arm.Body {
			if decl, ok := s.(*Decl); ok {
				entry.mayBeEmpty = entry.mayBeEmpty.with(f.vars[decl.Var].number, true)
			}
		}
	}
	if !slices.ContainsFunc(s.Cases, func(arm *Case) bool { return arm.Value == nil }) {
		f.state = f.join(entry)
	}
	f.arrive(s, false)
}

func (f *flow) try(s *Try) {
	before, writes, departures, thrown := f.state, len(f.writes), f.departures, len(f.thrown)
	f.departures = nil
	// abrupt is the state after an exception at any point so far.
	abrupt := func() state {
		result := before
		for _, w := range f.writes[writes:] {
			result.mayBeSet = result.mayBeSet.with(w.number, true)
		}
		return result
	}
	f.stmt(s.Body)
	end, failed, fromBody := f.state, abrupt(), slices.Clone(f.thrown[thrown:])
	f.thrown = f.thrown[:thrown]
	var caught []Type
	for _, clause := range s.Catches {
		f.state = failed
		f.catchParam(clause, fromBody, caught)
		caught = append(caught, clause.Types...)
		f.stmt(clause.Body)
		end = end.join(f.state)
	}
	f.thrown = append(f.thrown, f.uncaught(fromBody, caught)...)
	if s.Finally == nil {
		f.state, f.departures = end, append(departures, f.departures...)
		return
	}
	passing, escaping := f.departures, len(f.thrown)
	f.state, f.departures = abrupt(), departures
	if f.stmt(s.Finally); f.unreachable {
		f.thrown = slices.Delete(f.thrown, thrown, escaping)
		return
	}
	after := func(s state) state {
		return state{s.unreachable, s.excused, s.mayBeEmpty.intersection(f.mayBeEmpty), s.mayBeSet.union(f.mayBeSet)}
	}
	for _, d := range passing {
		f.departures = append(f.departures, departure{d.stmt, after(d.state)})
	}
	f.state = after(end)
}
