package hints

import (
	"path"
	"slices"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// Packages of Hadoop.
const (
	ioPackage  = "org.apache.hadoop.io."
	newPackage = "org.apache.hadoop.mapreduce."
	oldPackage = "org.apache.hadoop.mapred."
)

// here returns the line of the user's Java that is running, if any.
func (w *Watcher) here() view.Range {
	if w.m != nil {
		if at, ok := w.m.UserLocation(); ok {
			return lineOf(at)
		}
	}
	return view.Range{}
}

func lineOf(at vm.Location) view.Range {
	return view.Range{Location: view.Location{File: at.Method.Class.Path, Line: at.Line}}
}

func rangeOf(unit *types.Unit, span syntax.Span) view.Range {
	d := unit.File.Diagnose("", span, "")
	return view.Range{Location: view.Location{File: d.File, Line: d.Line}, Column: d.Column, EndLine: d.EndLine, EndColumn: d.EndColumn}
}

// sourceOf returns the typed form of a user's class, or nil.
func sourceOf(class *vm.Class) *types.Class {
	if class == nil || !class.User {
		return nil
	}
	source, _ := class.Source.(*types.Class)
	return source
}

// declarationOf returns the name of a user's class where it is declared.
func declarationOf(class *vm.Class) view.Range {
	if source := sourceOf(class); source != nil {
		return rangeOf(source.Unit, source.Decl.Name.Span)
	}
	return view.Range{}
}

// lockTypes must be held while typed code is read, and not while the machine is asked for a class or a method.
func (w *Watcher) lockTypes() (unlock func()) {
	universe := w.run.Program().Typed.Universe
	universe.Lock()
	return universe.Unlock
}

// code is the body of one of the user's methods, or an initializer.
type code struct {
	*types.Block
	unit *types.Unit
}

// codeAt returns the method or initializer around a place. Its Block is empty if there is none.
func codeAt(at vm.Location) code {
	if class := sourceOf(at.Method.Class); class != nil {
		for _, block := range slices.Backward(class.Code()) {
			if c := (code{block, class.Unit}); c.covers(block, at.Line) {
				return c
			}
		}
	}
	return code{Block: &types.Block{}}
}

func (c code) covers(n types.Node, line int) bool {
	return c.unit.File.Line(n.Range().Pos) <= line && line <= c.unit.File.Line(n.Range().End)
}

// all returns the nodes of one type at or beneath root, in the order in which they run.
func all[N types.Node](root types.Node) (nodes []N) {
	types.Inspect(root, func(n types.Node) bool {
		if n, ok := n.(N); ok {
			nodes = append(nodes, n)
		}
		return true
	})
	return nodes
}

// has reports whether a node of one type at or beneath root matches.
func has[N types.Node](root types.Node, matches func(N) bool) bool {
	return slices.ContainsFunc(all[N](root), matches)
}

func within(outer, inner types.Node) bool {
	return outer.Range().Pos <= inner.Range().Pos && inner.Range().End <= outer.Range().End
}

// bare returns an expression without its casts.
func bare(x types.Expr) types.Expr {
	for {
		conversion, ok := x.(*types.Convert)
		if !ok {
			return x
		}
		x = conversion.X
	}
}

// variableOf returns the *types.Var or *types.Field that an expression names, or nil.
func variableOf(x types.Expr) any {
	switch x := bare(x).(type) {
	case *types.Local:
		return x.Var
	case *types.FieldRef:
		return x.Field
	}
	return nil
}

// store is a declaration or an assignment.
type store struct {
	types.Node
	variable any // as variableOf gives it
	value    types.Expr
}

func storesIn(root types.Node) (stores []store) {
	for _, n := range all[types.Node](root) {
		if decl, ok := n.(*types.Decl); ok && decl.Init != nil {
			stores = append(stores, store{n, decl.Var, bare(decl.Init)})
		} else if assign, ok := n.(*types.Assign); ok {
			stores = append(stores, store{n, variableOf(assign.X), bare(assign.Y)})
		}
	}
	return stores
}

// invocationOf returns what a call or a new invokes, or nil.
func invocationOf(n types.Node) *types.Invocation {
	switch n := n.(type) {
	case *types.Call:
		return &n.Invocation
	case *types.New:
		return &n.Invocation
	}
	return nil
}

// methodAt returns the name of a method where a user's class, or a superclass of it, declares it.
func methodAt(class *vm.Class, name string) view.Range {
	for ; sourceOf(class) != nil; class = class.Super {
		for _, method := range class.Methods(name) {
			if source, ok := method.Source.(*types.Method); ok && method.Flags&vm.Synthetic == 0 {
				return rangeOf(source.Class.Unit, source.Span)
			}
		}
	}
	return view.Range{}
}

// place returns a line as stack traces name it.
func place(at view.Range) string {
	if at.Line == 0 {
		return "main"
	}
	return path.Base(at.File) + ":" + itoa(at.Line)
}
