package workspace

import (
	"cmp"
	"slices"
	"strings"
	"text/scanner"
	"unicode"
)

// ClassName returns the name for a file that holds the text, if the text is Java: that of its
// first public class, or else of its first class. Otherwise it returns "".
func ClassName(text string) (name string) {
	var tokens scanner.Scanner // Go's comments and quotes are Java's
	tokens.Init(strings.NewReader(text)).Error = func(*scanner.Scanner, string) {}
	var words []string // of the declaration so far
	for depth := 0; tokens.Scan() != scanner.EOF; {
		switch word := tokens.TokenText(); {
		case word == "}":
			depth, words = depth-1, nil
		case word != "{":
			words = append(words, word)
		case depth == 0 && slices.Contains(words, "public") && declared(words) != "":
			return declared(words)
		case depth == 0:
			name = cmp.Or(name, declared(words))
			fallthrough
		default:
			depth++
		}
	}
	return name
}

// declared returns the class that the words before a brace declare, or "".
func declared(words []string) string {
	words = append(words, "{")
	for i := range len(words) - 2 {
		if slices.Contains([]string{"class", "interface", "enum"}, words[i]) && IsIdentifier(words[i+1]) &&
			slices.Contains([]string{"{", "<", "extends", "implements"}, words[i+2]) {
			return words[i+1]
		}
	}
	return ""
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
