package inspect

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
)

// provided are the packages that a JDK and hadoop-client have, and notProvided the exceptions within them.
var (
	provided = []string{
		"java", "javax", "org.w3c", "org.xml", "org.apache.hadoop", "org.apache.log4j", "org.slf4j", "com.google.common", "com.google.gson",
		"org.apache.avro", "org.apache.commons.beanutils", "org.apache.commons.cli", "org.apache.commons.codec", "org.apache.commons.collections",
		"org.apache.commons.compress", "org.apache.commons.io", "org.apache.commons.lang3", "org.apache.commons.logging", "org.apache.commons.math3",
		"mrplay.WholeFileInputFormat", "mrplay.WholeFileRecordReader",
	}
	notProvided = []string{"org.apache.hadoop.hbase", "org.apache.hadoop.hive", "org.apache.hadoop.examples", "org.apache.hadoop.mrunit"}
)

// packed are the libraries that Hadoop 2 has and Hadoop 3 dropped, by package.
var packed = map[string]string{"org.apache.commons.lang": "commons-lang:commons-lang:2.6"}

func within(name string, packages ...string) bool {
	return slices.ContainsFunc(packages, func(pkg string) bool { return strings.HasPrefix(name+".", pkg+".") })
}

func nameOf(d *syntax.ImportDecl) string {
	parts := make([]string, len(d.Path))
	for i, part := range d.Path {
		parts[i] = part.Text
	}
	return strings.Join(parts, ".")
}

// ownUnit returns a file of the user's that an import needs, or nil.
func (in *inspection) ownUnit(d *syntax.ImportDecl) *types.Unit {
	name := nameOf(d)
	for outer := name; strings.Contains(outer, "."); outer = outer[:strings.LastIndexByte(outer, '.')] {
		if class := in.program.Class(outer); class != nil {
			return class.Unit
		}
	}
	for _, unit := range slices.Concat(in.program.Reached(), in.program.Units) {
		if d.Wildcard && unit.File.Package == name {
			return unit
		}
	}
	return nil
}

func (in *inspection) importedUnits(unit *types.Unit) (units []*types.Unit) {
	for _, d := range unit.File.Imports {
		if own := in.ownUnit(d); own != nil {
			units = append(units, own)
		}
	}
	return units
}

// unresolved reports whether Maven would miss an import. Unlike mrplay, javac minds one that is unused.
func (in *inspection) unresolved(d *syntax.ImportDecl) bool {
	name := nameOf(d)
	for pkg := range packed {
		if within(name, pkg) {
			return false
		}
	}
	return in.ownUnit(d) == nil && name != "mrplay" && (!within(name, provided...) || within(name, notProvided...))
}

func (in *inspection) hasUnresolved(unit *types.Unit) bool {
	return slices.ContainsFunc(unit.File.Imports, in.unresolved)
}

// findUnresolved names the imports that Maven would miss, and then the first faults that they do not explain.
func (in *inspection) findUnresolved(units []*types.Unit, faults []syntax.Diagnostic) {
	const mostFaults = 5
	for _, unit := range units {
		for _, d := range unit.File.Imports {
			if name := nameOf(d); in.unresolved(d) {
				if d.Wildcard {
					name += ".*"
				}
				in.caution(unit, d, "export.import", "name", name)
				faults = slices.DeleteFunc(faults, func(f syntax.Diagnostic) bool { return f.File == unit.File.Name && f.Span == d.Span })
			}
		}
	}
	for _, fault := range faults[:min(len(faults), mostFaults)] {
		at := slices.IndexFunc(units, func(u *types.Unit) bool { return u.File.Name == fault.File })
		in.caution(units[at], fault.Span, "export.fault", "message", fault.Message)
	}
}

// addLibraries goes by a file's text, which also has the names that are written out in full.
func (in *inspection) addLibraries(unit *types.Unit) {
	text := unit.File.Text
	for pkg, library := range packed {
		if strings.Contains(text, pkg+".") && !slices.Contains(in.Libraries, library) {
			in.Libraries = append(in.Libraries, library)
		}
	}
	in.WholeFile = in.WholeFile || strings.Contains(text, "mrplay.WholeFile") || strings.Contains(text, "mrplay.*") ||
		unit.File.Package == "mrplay" && strings.Contains(text, "WholeFile")
}
