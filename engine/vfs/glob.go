package vfs

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// maxAlternatives bounds what the braces of one pattern may stand for.
const maxAlternatives = 100_000

// Glob returns what a pattern of *, ?, [a-b], [!a], {a,b} and \ matches, by path, and whether it has
// any wildcard. A relative pattern starts from dir, whose own name is never taken as a pattern.
func Glob(fsys FS, dir, pattern string) (matches []Info, isPattern bool, err error) {
	full, base := Abs(dir, pattern), "/"
	if Within(dir, full) {
		base = dir
	}
	alternatives, err := expandBraces(strings.TrimPrefix(full, base))
	if err != nil {
		return nil, true, err
	}
	isPattern = indexUnescaped(strings.TrimPrefix(full, base), "*?[{") >= 0
	for _, alternative := range alternatives {
		names := []string{base}
		for part := range strings.SplitSeq(alternative, "/") {
			if names, err = matchChildren(fsys, names, part); err != nil {
				return nil, true, err
			}
		}
		for _, name := range names {
			if info, err := fsys.Stat(name); err == nil {
				matches = append(matches, info)
			} else if !isMissing(err) {
				return nil, isPattern, err
			}
		}
	}
	slices.SortFunc(matches, func(a, b Info) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(matches, func(a, b Info) bool { return a.Path == b.Path }), isPattern, nil
}

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrNotDir) }

// matchChildren returns the paths in dirs that one element of a pattern may mean. It lists a folder
// only for a wildcard.
func matchChildren(fsys FS, dirs []string, part string) (names []string, err error) {
	if indexUnescaped(part, "*?[") < 0 {
		for _, dir := range dirs {
			names = append(names, path.Join(dir, unescape(part)))
		}
		return names, nil
	}
	pattern := strings.NewReplacer("[!", "[^", "[-", `[\-`, "-]", `\-]`).Replace(part) // as path.Match spells them
	if _, err := path.Match(pattern, ""); err != nil {
		return nil, errPattern("Unclosed character class", part)
	}
	for _, dir := range dirs {
		children, err := fsys.List(dir)
		if err != nil && !isMissing(err) {
			return nil, err
		}
		for _, child := range children {
			if matched, _ := path.Match(pattern, child.Name()); matched {
				names = append(names, child.Path)
			}
		}
	}
	return names, nil
}

// expandBraces returns the patterns without braces that a pattern stands for.
func expandBraces(pattern string) (plain []string, err error) {
	open := indexUnescaped(pattern, "{")
	if open < 0 {
		return []string{pattern}, nil
	}
	choices, rest, closed := cutAtCommas(pattern[open+1:], true)
	if !closed {
		return nil, errPattern("Unclosed group", path.Base(pattern))
	}
	for _, choice := range choices {
		more, err := expandBraces(pattern[:open] + choice + rest)
		if err != nil {
			return nil, err
		}
		if plain = append(plain, more...); len(plain) > maxAlternatives {
			return nil, exception.Unsupported("a file pattern with more than 100,000 alternatives")
		}
	}
	return plain, nil
}

// SplitPaths cuts a list of paths at the commas that stand outside braces.
func SplitPaths(list string) []string {
	paths, _, _ := cutAtCommas(list, false)
	return paths
}

// cutAtCommas cuts text at the commas outside braces. In a group, it stops at the brace that closes it.
func cutAtCommas(text string, inGroup bool) (parts []string, rest string, closed bool) {
	start, depth := 0, 0
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '\\' && inGroup:
			at++
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}' && inGroup:
			return append(parts, text[start:at]), text[at+1:], true
		case c == ',' && depth == 0:
			parts, start = append(parts, text[start:at]), at+1
		}
	}
	return append(parts, text[start:]), "", false
}

func indexUnescaped(text, chars string) int {
	for at := 0; at < len(text); at++ {
		if text[at] == '\\' {
			at++
		} else if strings.IndexByte(chars, text[at]) >= 0 {
			return at
		}
	}
	return -1
}

func unescape(text string) string {
	var plain strings.Builder
	for at := 0; at < len(text); at++ {
		if text[at] == '\\' && at+1 < len(text) {
			at++
		}
		plain.WriteByte(text[at])
	}
	return plain.String()
}

func errPattern(problem, pattern string) error {
	return exception.New(exception.IO, "Illegal file pattern: %s near index %d\n%s", problem, len(pattern), pattern)
}
