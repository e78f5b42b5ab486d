package workspace

import (
	"slices"
	"strings"
	"unicode"
)

// ClassName returns the name for a file that holds the text, if the text is Java: that of its
// first public class, or else of its first class. Otherwise it returns "".
func ClassName(text string) (name string) {
	if !strings.Contains(text, "{") || !strings.Contains(text, "}") {
		return ""
	}
	modifiers := []string{"public", "final", "abstract"}
	for line := range strings.Lines(text) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '{' || r == '<' })
		at := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(modifiers, word) })
		if at < 0 || at+1 == len(words) || !slices.Contains([]string{"class", "interface", "enum"}, words[at]) || !IsIdentifier(words[at+1]) {
			continue
		}
		if words[0] == "public" {
			return words[at+1]
		} else if name == "" {
			name = words[at+1]
		}
	}
	return name
}

// IsIdentifier reports whether a word can name a Java class.
func IsIdentifier(word string) bool {
	for i, r := range word {
		if !unicode.IsLetter(r) && r != '_' && r != '$' && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return word != ""
}
