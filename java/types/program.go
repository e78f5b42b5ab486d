package types

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/syntax"
)

// A Program is the user's files. Only those that are reached get checked.
type Program struct {
	Universe *Universe
	Units    []*Unit

	classes  map[string][]*Class // top-level classes by name; unrelated jobs may repeat one
	packages map[string]bool
	reached  []*Unit
	checked  int               // how many of reached
	claimed  map[string]*Class // the class of each name among the reached files
}

// Parse parses the user's files and lists their classes. It checks nothing yet.
func (u *Universe) Parse(sources []*syntax.Source) *Program {
	p := &Program{Universe: u, classes: map[string][]*Class{}, packages: map[string]bool{}, claimed: map[string]*Class{}}
	for _, src := range sources {
		file, faults := syntax.Parse(src)
		unit := u.newUnit(file, faults, p)
		p.Units, p.packages[file.Package] = append(p.Units, unit), true
		for _, class := range unit.Classes {
			p.classes[class.Name] = append(p.classes[class.Name], class)
		}
	}
	return p
}

// Check checks the given files and all that they reach, and returns the faults of those not checked before.
// If any has a syntax error, only those are returned.
func (p *Program) Check(roots ...*Unit) (faults []syntax.Diagnostic) {
	for _, unit := range roots {
		unit.reach()
	}
	first := p.checked
	for ; p.checked < len(p.reached); p.checked++ {
		unit := p.reached[p.checked]
		p.claim(unit)
		p.Universe.checkUnit(unit)
	}
	units := p.reached[first:]
	malformed := slices.ContainsFunc(units, func(u *Unit) bool { return u.malformed })
	for _, unit := range p.Units {
		if slices.Contains(units, unit) && (unit.malformed || !malformed) {
			faults = append(faults, unit.sortedDiagnostics()...)
		}
	}
	return faults
}

// Reached returns the files that have been checked.
func (p *Program) Reached() []*Unit { return p.reached[:p.checked] }

func (u *Unit) reach() {
	if u.User() && !u.reached {
		u.reached, u.program.reached = true, append(u.program.reached, u)
	}
}

func (p *Program) claim(unit *Unit) {
	for _, class := range unit.Classes {
		if p.Universe.topLevel(class.Name) != nil || strings.HasPrefix(class.Name, "java.") {
			class.around.errorf(class.Decl.Name, IDUnsupported, "mrplay does not support replacing a class of Java or Hadoop: give %s another package", class.Name)
		}
		if other := p.claimed[class.Name]; other != nil {
			class.around.errorf(class.Decl.Name, idDuplicate, "duplicate class %s: it is also declared in %s", class.Name, other.Unit.File.Name)
		} else {
			p.claimed[class.Name] = class
		}
	}
}

func (u *Unit) sortedDiagnostics() []syntax.Diagnostic {
	return slices.SortedStableFunc(slices.Values(u.diagnostics), func(a, b syntax.Diagnostic) int {
		return cmp.Compare(a.Span.Pos, b.Span.Pos)
	})
}

// Class returns the user's top-level or member class of that binary name, or nil. It may not be checked yet.
func (p *Program) Class(name string) *Class {
	return findBinary(name, func(name string) *Class {
		if class := p.claimed[name]; class != nil || len(p.reached) == 0 {
			return cmp.Or(class, p.nearest(name, ""))
		}
		return p.nearest(name, p.reached[0].File.Name)
	})
}

// nearest returns the top-level class of that name whose file is closest to the given one, or nil.
func (p *Program) nearest(name, file string) *Class {
	classes := p.classes[name]
	if classes == nil {
		return nil
	}
	return slices.MinFunc(classes, func(a, b *Class) int { return slices.Compare(remoteness(a, file), remoteness(b, file)) })
}

// remoteness ranks a class: by the folders to climb from file and to descend again, and then by whether
// its file is named for it and is in use already.
func remoteness(class *Class, file string) []int {
	name := class.Unit.File.Name
	from, to := strings.Split(path.Dir(file), "/"), strings.Split(path.Dir(name), "/")
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	rank := []int{1, len(from), len(to), 1, 1}
	if name == file {
		rank[0] = 0
	}
	if class.Unit.reached {
		rank[3] = 0
	}
	if path.Base(name) == class.Simple+".java" {
		rank[4] = 0
	}
	return rank
}

// Mains returns the classes that declare a main method, judging by syntax alone.
func (p *Program) Mains() (mains []*Class) {
	var visit func([]*Class)
	visit = func(classes []*Class) {
		for _, class := range classes {
			if slices.ContainsFunc(class.Methods(), isMain) {
				mains = append(mains, class)
			}
			visit(class.Nested)
		}
	}
	for _, unit := range p.Units {
		visit(unit.Classes)
	}
	return mains
}

func isMain(m *Method) bool {
	if m.Name != "main" || !m.Static() || m.Flags&syntax.FlagPublic == 0 || len(m.Decl.Params) != 1 || m.Decl.Result.Kind != syntax.Void {
		return false
	}
	param := m.Decl.Params[0].Type
	return param.Kind == syntax.LBrack && param.Elem.Name.Text == "String"
}
