package hints

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
)

// The packages in which a driver of each API finds its classes.
var (
	sharedPackages = []string{ioPackage, "org.apache.hadoop.fs.", "org.apache.hadoop.conf."}
	newPackages    = []string{newPackage, newPackage + "lib.input.", newPackage + "lib.output.", newPackage + "lib.partition."}
	oldPackages    = []string{oldPackage, oldPackage + "lib."}
)

// OfFaults explains the compile errors that come from importing a namesake of one of Hadoop's classes.
func OfFaults(sources []java.Source, main string) (hints []view.Hint) {
	_ = hadoop.Compiler().Read(sources, main, func(p *types.Program, driver *types.Class) { // without a driver there is no hint
		p.Check(driver.Unit)
		packages := slices.Concat(sharedPackages, newPackages)
		if !imports(driver.Unit, newPackage+"Job") && imports(driver.Unit, oldPackage+"JobConf") {
			packages = slices.Concat(sharedPackages, oldPackages)
		}
		for _, unit := range p.Reached() {
			for _, d := range unit.File.Imports {
				right := namesake(p.Universe, d, packages)
				if right != "" && p.Class(importName(d)) == nil && isAtFault(unit, d, driver.Unit) && len(hints) < mostOfAKind {
					hints = append(hints, newHint("wrong-import", rangeOf(unit, d.Span), "wrong", importName(d), "right", right))
				}
			}
		}
	})
	return hints
}

func importName(d *syntax.ImportDecl) string {
	var names []string
	for _, name := range d.Path {
		names = append(names, name.Text)
	}
	return strings.Join(names, ".")
}

func imports(unit *types.Unit, class string) bool {
	return slices.ContainsFunc(unit.File.Imports, func(d *syntax.ImportDecl) bool {
		return importName(d) == class || d.Wildcard && importName(d)+"."+simple(class) == class
	})
}

// namesake returns the class in those packages that an import names in all but its package, or "".
func namesake(universe *types.Universe, d *syntax.ImportDecl, packages []string) (right string) {
	for _, prefix := range packages {
		if name := prefix + simple(importName(d)); d.Wildcard || d.Static || name == importName(d) {
			return ""
		} else if right == "" && universe.Class(name) != nil {
			right = name
		}
	}
	return right
}

// isAtFault reports whether a compile error is about the import, or about a use of what it names. The
// wrong format or mapper shows only where the driver hands it to the job.
func isAtFault(unit *types.Unit, d *syntax.ImportDecl, driver *types.Unit) bool {
	return slices.ContainsFunc(slices.Concat(unit.Diagnostics(), driver.Diagnostics()), func(fault syntax.Diagnostic) bool {
		words := strings.FieldsFunc(fault.Message, func(r rune) bool { return strings.ContainsRune(" .,:;()<>", r) })
		return slices.Contains(words, simple(importName(d))) || fault.File == unit.File.Name && usesAround(unit, fault.Span, simple(importName(d)))
	})
}

// usesAround reports whether the line of a fault has a word.
func usesAround(unit *types.Unit, at syntax.Span, word string) bool {
	text := unit.File.Text
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:at.Pos], '\n')+1:], "\n")
	return strings.Contains(line, word)
}

// importOf returns where the file that threw imports a class.
func (f failure) importOf(class string) view.Range {
	if i := slices.IndexFunc(f.trace, isUsers); i >= 0 && sourceOf(f.trace[i].Method.Class) != nil {
		unit := sourceOf(f.trace[i].Method.Class).Unit
		for _, d := range unit.File.Imports {
			if importName(d) == class {
				return rangeOf(unit, d.Span)
			}
		}
	}
	return view.Range{}
}
