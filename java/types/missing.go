package types

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/syntax"
)

// What is missing from the library may be a slip or may be unsupported, and the message must be true of both.
const missingCause = ": either the name is wrong or mrplay does not support it"

// suggest words the candidate that is nearest to name, if any is near.
func suggest(name string, candidates []string) string {
	best, least := "", min(len(name)/3, 3)+1
	for _, candidate := range candidates {
		if candidate == name || len(candidate) >= len(name)+least || len(name) >= len(candidate)+least || len(name) > 100 {
			continue
		}
		if d := editDistance(strings.ToLower(name), strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// editDistance counts insertions, deletions, changes and swaps.
func editDistance(a, b string) int {
	var older, old, row []int
	for i := 0; i <= len(a); i++ {
		older, old, row = old, row, make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(old[j], row[j-1], older[j-2])
			default:
				row[j] = 1 + min(old[j], row[j-1], old[j-1])
			}
		}
	}
	return row[len(b)]
}

func splitName(name string) (pkg, simple string) {
	i := strings.LastIndexByte(name, '.')
	return name[:max(i, 0)], name[i+1:]
}

// allClassNames returns the qualified names of the user's top-level classes and then the library's.
func (c *checker) allClassNames() []string {
	if !c.unit.User() {
		return c.ClassNames()
	}
	return append(slices.Sorted(maps.Keys(c.unit.program.classes)), c.ClassNames()...)
}

// namesakes returns the classes of that simple name, those of Hadoop's old API last.
func (c *checker) namesakes(simple string) []string {
	var names, old []string
	for _, name := range c.allClassNames() {
		if !strings.HasSuffix(name, "."+simple) || c.topLevelClass(name) == nil || c.topLevelClass(name).Flags&syntax.FlagPublic == 0 {
			continue
		}
		if strings.Contains(name, ".mapred.") {
			old = append(old, name)
		} else {
			names = append(names, name)
		}
	}
	return append(names, old...)
}

// missingClass words the absence of a class with a qualified name.
func (c *checker) missingClass(name string) (id, message string) {
	pkg, simple := splitName(name)
	var siblings []string
	for _, other := range c.allClassNames() {
		if otherPkg, otherSimple := splitName(other); otherPkg == pkg {
			siblings = append(siblings, otherSimple)
		}
	}
	hint := suggest(simple, siblings)
	if namesakes := c.namesakes(simple); namesakes != nil {
		hint = "; did you mean " + namesakes[0] + "?"
	}
	if c.unit.User() && c.unit.program.packages[pkg] {
		return idUnknown, "cannot find class " + name + hint
	}
	return IDMissing, "cannot find class " + name + missingCause + hint
}

// unknownName reports a simple name that means nothing. What says what it was taken for.
func (c *checker) unknownName(name syntax.Name, what string) {
	if !c.explains() || c.hiddenField(name) {
		return
	}
	for class := c.class; class != nil; class = class.Outer {
		if inheritsInvalid(class.raw) {
			return
		}
	}
	message := "cannot find " + what + " " + name.Text
	mayBeClass := what == "class" || what != "variable" && what != "method" && name.Text[0] >= 'A' && name.Text[0] <= 'Z'
	if namesakes := c.namesakes(name.Text); mayBeClass && namesakes != nil {
		c.errorf(name, idUnknown, "%s; it needs an import, such as: import %s;", message, namesakes[0])
		return
	}
	hint := suggest(name.Text, c.namesInScope(what, mayBeClass))
	if mayBeClass || c.mayComeFromLibrary(name.Text, what) {
		c.errorf(name, IDMissing, "%s%s%s", message, missingCause, hint)
	} else {
		c.errorf(name, idUnknown, "%s%s", message, hint)
	}
}

// explains reports whether a fault found now will be shown, and so is worth the search for a good message.
func (c *checker) explains() bool {
	if c.quiet != nil {
		*c.quiet++
	}
	return c.quiet == nil && !c.unit.malformed && len(c.unit.diagnostics) < syntax.MaxDiagnostics
}

// hiddenField reports a name that would be an inherited field but for its access.
func (c *checker) hiddenField(name syntax.Name) bool {
	for scope := range c.outward {
		if f, inherited := scope.class.field(name.Text); f != nil && !inherited && f.Class.Unit.User() {
			c.denyAccess(name, f.Name, f.Class, f.Flags)
			return true
		}
	}
	return false
}

// mayComeFromLibrary reports whether a member of that name might be inherited or imported in real Java.
func (c *checker) mayComeFromLibrary(name, what string) bool {
	for class := c.class; class != nil; class = class.Outer {
		if extendsLibrary(class) && (what == "method" || name == strings.ToUpper(name)) {
			return true
		}
	}
	return slices.ContainsFunc(c.unit.File.Imports, func(d *syntax.ImportDecl) bool {
		if !d.Static || !d.Wildcard && importedName(d) != name {
			return false
		}
		owner := c.importedClass(importOwner(d))
		return owner == nil || extendsLibrary(owner)
	})
}

// extendsLibrary reports whether class is the library's or inherits from it more than every class does.
func extendsLibrary(class *Class) bool {
	return !class.Unit.User() || slices.ContainsFunc(class.ancestors(), func(a *Class) bool {
		return !a.Unit.User() && !a.IsInterface() && a.Name != objectName && a.Name != enumName
	})
}

func (c *checker) namesInScope(what string, classes bool) (names []string) {
	for scope := range c.outward {
		for b := scope.names; b != nil && what != "method"; b = b.next {
			names = append(names, b.name)
		}
		names = append(names, c.memberNames(scope.class, what)...)
	}
	if classes {
		for _, name := range c.allClassNames() {
			_, simple := splitName(name)
			names = append(names, simple)
		}
	}
	return names
}

// memberNames returns the names of the accessible members of class that are of the described kind.
func (c *checker) memberNames(class *Class, what string) (names []string) {
	for _, a := range class.ancestors() {
		add := func(wanted bool, name string, flags syntax.Flags) {
			if wanted && c.accessible(a, flags, nil) {
				names = append(names, name)
			}
		}
		for _, m := range a.Methods() {
			add(what == "method", m.Name, m.Flags)
		}
		for _, f := range a.Fields() {
			add(what != "method" && what != "class", f.Name, f.Flags)
		}
		for _, nested := range a.Nested {
			add(what != "method", nested.Simple, nested.Flags)
		}
	}
	return names
}

// unknownMember reports that a type has no method, variable or class of that name.
func (c *checker) unknownMember(name syntax.Name, what string, site Type) {
	if site == Invalid || inheritsInvalid(site) || !c.explains() {
		return
	}
	id, message := idUnknown, fmt.Sprintf("cannot find %s %s in %s", what, name.Text, site)
	class := ClassOf(site)
	switch {
	case class == nil:
	case what == "variable" && len(class.memberMethods(name.Text)) > 0:
		message += "; did you mean the method " + name.Text + "()?"
	case class.Name != objectName && extendsLibrary(class):
		id, message = IDMissing, message+missingCause+suggest(name.Text, c.memberNames(class, what))
	default:
		message += suggest(name.Text, c.memberNames(class, what))
	}
	c.errorf(name, id, "%s", message)
}

// unknownPath reports a dotted name that leads to no class, naming the part that looks like one.
func (c *checker) unknownPath(path []syntax.Name, what string) {
	end := slices.IndexFunc(path, func(n syntax.Name) bool { return n.Text[0] >= 'A' && n.Text[0] <= 'Z' })
	switch {
	case end == 0 && what == "class", len(path) == 1:
		c.unknownName(path[0], what)
	case end == 0 || what != "class" && end < 2 && !slices.Contains([]string{"java", "javax", "org"}, path[0].Text):
		c.unknownName(path[0], "variable or class")
	case c.explains():
		if end > 0 {
			path = path[:end+1]
		}
		id, message := c.missingClass(dotted(path))
		c.errorf(syntax.Span{Pos: path[0].Pos, End: path[len(path)-1].End}, id, "%s", message)
	}
}
