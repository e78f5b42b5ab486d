package regex

import (
	"strings"
	"unicode"
)

// lineEnds are the characters that end a line unless UnixLines is set.
const lineEnds = "\n\n\r\r\u0085\u0085\u2028\u2029"

// shorthand returns the class of \d, \s, \w, \h or \v, or of their capitals.
func shorthand(letter rune, flags int) (set, bool) {
	var s set
	switch letter | 0x20 {
	case 'd':
		s, _ = property("Digit", flags)
	case 's':
		s, _ = property("Space", flags)
	case 'w':
		s = spans("azAZ09__")
		if flags&UnicodeClasses != 0 {
			s = alphabetic().union(tables(unicode.M, unicode.Nd, unicode.Pc, unicode.Join_Control))
		}
	case 'h':
		s = spans("  \t\t\u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000")
	case 'v':
		s = spans(lineEnds + "\v\f")
	default:
		return nil, false
	}
	if letter < 'a' {
		s = s.negated()
	}
	return s, true
}

func alphabetic() set { return tables(unicode.L, unicode.Nl, unicode.Other_Alphabetic) }

// property returns the class that \p{name} stands for.
func property(name string, flags int) (set, bool) {
	if key, value, ok := strings.Cut(name, "="); ok {
		switch strings.ToLower(key) {
		case "sc", "script":
			return script(value)
		case "blk", "block":
			return block(value)
		case "gc", "general_category":
			return category(value)
		}
		return nil, false
	}
	if rest, ok := strings.CutPrefix(name, "In"); ok {
		return block(rest)
	}
	if rest, ok := strings.CutPrefix(name, "Is"); ok {
		if s, ok := binaryProperty(rest); ok {
			return s, true
		}
		if s, ok := script(rest); ok {
			return s, true
		}
		return category(rest)
	}
	if flags&UnicodeClasses != 0 {
		if s, ok := binaryProperty(name); ok {
			return s, true
		}
	}
	return category(name)
}

func binaryProperty(name string) (set, bool) {
	switch strings.ToLower(name) {
	case "alphabetic", "alpha":
		return alphabetic(), true
	case "alnum":
		return alphabetic().union(tables(unicode.Nd)), true
	case "letter":
		return tables(unicode.L), true
	case "ideographic":
		return tables(unicode.Ideographic), true
	case "lowercase", "lower":
		return tables(unicode.Ll, unicode.Other_Lowercase), true
	case "uppercase", "upper":
		return tables(unicode.Lu, unicode.Other_Uppercase), true
	case "titlecase":
		return tables(unicode.Lt), true
	case "white_space", "whitespace", "space":
		return tables(unicode.White_Space), true
	case "control", "cntrl":
		return tables(unicode.Cc), true
	case "punctuation", "punct":
		return tables(unicode.P), true
	case "digit":
		return tables(unicode.Nd), true
	case "hex_digit", "hexdigit", "xdigit":
		return tables(unicode.Nd, unicode.Hex_Digit), true
	}
	return nil, false
}

var posixClasses = map[string]string{
	"Lower": "az", "Upper": "AZ", "ASCII": "\x00\x7f", "Alpha": "azAZ", "Digit": "09", "Alnum": "azAZ09",
	"Punct": "!/:@[`{~", "Graph": "!~", "Print": " ~", "Blank": "  \t\t", "Cntrl": "\x00\x1f\x7f\x7f",
	"XDigit": "09afAF", "Space": "  \t\r", "L1": "\x00\u00ff", "all": "\x00\U0010ffff",
	"javaISOControl": "\x00\x1f\x7f\u009f",
	"javaWhitespace": "\t\r\x1c \u1680\u1680\u180e\u180e\u2000\u2006\u2008\u200a\u2028\u2029\u205f\u205f\u3000\u3000",
}

// category returns a POSIX class, a general category or one of Character's tests.
func category(name string) (set, bool) {
	if pairs, ok := posixClasses[name]; ok {
		return spans(pairs), true
	}
	if table, ok := unicode.Categories[name]; ok {
		return tables(table), true
	}
	switch name {
	case "LD", "javaLetterOrDigit":
		return tables(unicode.L, unicode.Nd), true
	case "javaSpaceChar":
		return tables(unicode.Z), true
	case "javaLowerCase", "javaUpperCase", "javaTitleCase", "javaAlphabetic", "javaIdeographic", "javaDigit", "javaLetter":
		return binaryProperty(strings.TrimPrefix(name, "java"))
	}
	return nil, false
}

func script(name string) (set, bool) {
	for known, table := range unicode.Scripts {
		if strings.EqualFold(known, name) {
			return tables(table), true
		}
	}
	return nil, false
}

// blocks holds the Unicode blocks that text jobs name, by their names in lower case without separators.
var blocks = map[string]span{
	"basiclatin": {0, 0x7f}, "latin1supplement": {0x80, 0xff}, "latinextendeda": {0x100, 0x17f},
	"latinextendedb": {0x180, 0x24f}, "combiningdiacriticalmarks": {0x300, 0x36f}, "greek": {0x370, 0x3ff},
	"cyrillic": {0x400, 0x4ff}, "hebrew": {0x590, 0x5ff}, "arabic": {0x600, 0x6ff}, "devanagari": {0x900, 0x97f},
	"thai": {0xe00, 0xe7f}, "generalpunctuation": {0x2000, 0x206f}, "cjksymbolsandpunctuation": {0x3000, 0x303f},
	"hiragana": {0x3040, 0x309f}, "katakana": {0x30a0, 0x30ff}, "cjkunifiedideographsextensiona": {0x3400, 0x4dbf},
	"cjkunifiedideographs": {0x4e00, 0x9fff}, "hangulsyllables": {0xac00, 0xd7af},
	"cjkcompatibilityideographs": {0xf900, 0xfaff}, "halfwidthandfullwidthforms": {0xff00, 0xffef},
	"emoticons": {0x1f600, 0x1f64f},
}

func block(name string) (set, bool) {
	r, ok := blocks[strings.NewReplacer(" ", "", "_", "", "-", "").Replace(strings.ToLower(name))]
	return set{r}, ok
}
