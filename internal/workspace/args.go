package workspace

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
)

// SplitArgs cuts a line into arguments at spaces outside quotes, and reports whether every quote
// was closed. A backslash is an ordinary character, as in a Windows path.
func SplitArgs(line string) (args []string, closed bool) {
	args = []string{}
	var quote rune
	inside := false
	for _, r := range line {
		if quote == 0 && unicode.IsSpace(r) {
			inside = false
			continue
		}
		if !inside {
			args, inside = append(args, ""), true
		}
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		default:
			args[len(args)-1] += string(r)
		}
	}
	return args, quote == 0
}

// JoinArgs is the inverse of SplitArgs.
func JoinArgs(args []string) string {
	words := slices.Clone(args)
	for i, arg := range args {
		if arg == "" || strings.ContainsAny(arg, `"'`) || strings.ContainsFunc(arg, unicode.IsSpace) {
			words[i] = `"` + strings.ReplaceAll(arg, `"`, `"'"'"`) + `"`
		}
	}
	return strings.Join(words, " ")
}

// Places returns what a hard-coded path could stand for: the folders, then the first few files.
func (w Workspace) Places() []string {
	const most = 50
	folders := map[string]bool{InputDir: true}
	var files []string
	for _, file := range w.Files {
		if dir := path.Dir(file.Path); dir != "." && len(folders) < most {
			folders[dir] = true
		}
		if len(files) < most {
			files = append(files, file.Path)
		}
	}
	return append(slices.Sorted(maps.Keys(folders)), files...)
}
