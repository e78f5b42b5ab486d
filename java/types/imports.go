package types

import (
	"fmt"
	"iter"
	"strings"

	"github.com/mrplay/mrplay/java/syntax"
)

// Imports are resolved when a name needs them, so an unused one neither fails nor reaches a file.

// topLevelClass returns the class of that qualified name as this file sees it, or nil.
func (c *checker) topLevelClass(name string) *Class {
	if c.unit.User() {
		if class := c.unit.program.nearest(name, c.unit.File.Name); class != nil {
			return class
		}
	}
	return c.topLevel(name)
}

func dotted(path []syntax.Name) string {
	return strings.Join(mapped(path, func(n syntax.Name) string { return n.Text }), ".")
}

// importedClass returns the class that a qualified name means, or nil.
func (c *checker) importedClass(path []syntax.Name) (class *Class) {
	pkg := path[0].Text
	for _, name := range path[1:] {
		if class == nil {
			pkg += "." + name.Text
			class = c.topLevelClass(pkg)
		} else if class = class.memberClass(name.Text); class == nil {
			break
		}
	}
	return class
}

func importedName(d *syntax.ImportDecl) string { return d.Path[len(d.Path)-1].Text }

// fileType returns the class that a simple name means at the top level of the file, or nil.
func (c *checker) fileType(name syntax.Name) Type {
	t, ok := c.unit.types[name.Text]
	if !ok {
		t = c.findFileType(name)
		c.unit.types[name.Text] = t
	}
	return t
}

func (c *checker) findFileType(name syntax.Name) Type {
	for _, class := range c.unit.Classes {
		if class.Simple == name.Text {
			return class.raw
		}
	}
	var broken *syntax.ImportDecl
	for _, d := range c.unit.File.Imports {
		if !d.Wildcard && importedName(d) == name.Text {
			if class := c.importedClass(d.Path); class != nil {
				return class.raw
			} else if !d.Static {
				broken = d
			}
		}
	}
	if broken != nil {
		id, message := c.missingClass(dotted(broken.Path))
		c.unit.report(c.unit.File.Source, broken, id, message)
		return Invalid
	}
	if class := c.topLevelClass(qualify(c.unit.File.Package, name.Text)); class != nil {
		return class.raw
	}
	return c.onDemand(name)
}

// onDemand looks for a class in java.lang and in the imports that end with a star.
func (c *checker) onDemand(name syntax.Name) Type {
	found := c.topLevelClass("java.lang." + name.Text)
	if found != nil && !c.accessible(found, found.Flags, nil) {
		found = nil
	}
	for _, d := range c.unit.File.Imports {
		if !d.Wildcard {
			continue
		}
		class := c.importedClass(append(d.Path[:len(d.Path):len(d.Path)], name))
		if class == nil || class == found || c.unit.User() && !c.accessible(class, class.Flags, nil) {
			continue
		}
		if found != nil {
			c.unit.report(c.src, name, idAmbiguous,
				fmt.Sprintf("reference to %s is ambiguous: both %s and %s are imported", name.Text, found.Name, class.Name))
			return Invalid
		}
		found = class
	}
	if found == nil {
		return nil
	}
	return found.raw
}

// staticImports yields the classes that may give a static member of that name: those that import it
// by name first.
func (c *checker) staticImports(name string) iter.Seq[*Class] {
	return func(yield func(*Class) bool) {
		for _, wildcard := range []bool{false, true} {
			for _, d := range c.unit.File.Imports {
				if d.Static && d.Wildcard == wildcard && (wildcard || importedName(d) == name) {
					if class := c.importedClass(importOwner(d)); class != nil && !yield(class) {
						return
					}
				}
			}
		}
	}
}

// importOwner returns the package or class that d imports from.
func importOwner(d *syntax.ImportDecl) []syntax.Name {
	if d.Wildcard {
		return d.Path
	}
	return d.Path[:len(d.Path)-1]
}

// checkImports refuses two classes of one simple name, whether that is used or not.
func (c *checker) checkImports() {
	first := map[string]*syntax.ImportDecl{}
	for _, d := range c.unit.File.Imports {
		if d.Wildcard || d.Static {
			continue
		}
		name := importedName(d)
		for _, own := range c.unit.Classes {
			if own.Simple == name && own.Name != dotted(d.Path) && c.importedClass(d.Path) != nil {
				c.errorf(d, idDuplicate, "%s is imported, but this file declares a class of that name", dotted(d.Path))
			}
		}
		other := first[name]
		if other == nil || c.importedClass(other.Path) == nil {
			first[name] = d
		} else if class := c.importedClass(d.Path); class != nil && class != c.importedClass(other.Path) {
			c.errorf(d, idAmbiguous, "%s is already imported as %s", name, dotted(other.Path))
		}
	}
}
