package inspect

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/types"
)

// namesMachine reports whether text is a path with a drive, a share or a file system in it.
func namesMachine(text string) bool {
	scheme, rest, _ := strings.Cut(strings.ToLower(text), ":")
	if len(scheme) == 1 && 'a' <= scheme[0] && scheme[0] <= 'z' {
		return strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, `\`)
	}
	return strings.HasPrefix(rest, "/") && slices.Contains([]string{"hdfs", "file", "webhdfs", "viewfs", "s3", "s3a", "s3n"}, scheme)
}

func isAbsolute(text string) bool {
	return namesMachine(text) || len(text) > 1 && text[0] == '/' && !strings.ContainsAny(text[1:2], `/\*([ `)
}

// takesPaths reports whether a string that is passed to a method may be a path.
func takesPaths(m *types.Method) bool {
	class := m.Class
	return class.Unit.User() || strings.HasPrefix(class.Name, "java.io.File") || within(class.Name, "java.net", "java.nio.file") ||
		within(class.Name, "org.apache.hadoop") && !within(class.Name, "org.apache.hadoop.io")
}

// findPaths names each constant that is an absolute path, where it first stands. One that only begins
// with a slash could be any text, so it does not count after a + or in a call that takes no path.
func (in *inspection) findPaths() {
	seen := map[string]bool{}
	for _, class := range in.classes {
		report := func(at types.Node, name string) {
			if !seen[name] {
				seen[name] = true
				in.caution(class.Unit, at, "export.path", "path", name)
			}
		}
		text := map[types.Node]bool{}
		mark := func(operands ...types.Expr) {
			for _, operand := range operands {
				text[operand] = true
			}
		}
		walk(class.Code(), func(n types.Node) {
			switch n := n.(type) {
			case *types.Concat:
				mark(n.Parts[1:]...)
			case *types.Call:
				if mark(n.X); !takesPaths(n.Method) {
					mark(n.Args...)
				}
			case *types.New:
				if !takesPaths(n.Method) {
					mark(n.Args...)
				} else if n.Method.Class.Simple == "Path" && len(n.Args) > 1 {
					mark(n.Args[1])
				}
			case *types.Convert:
				text[n.X] = text[n]
			case *types.NewArray: // which is what variable arguments are
				if text[n] {
					mark(n.Elems...)
				}
			case *types.Const:
				if namesMachine(n.Str) || isAbsolute(n.Str) && !text[n] {
					report(n, n.Str)
				}
			}
		})
	}
}
