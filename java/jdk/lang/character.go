package lang

import (
	"unicode"

	"github.com/mrplay/mrplay/java/vm"
)

const maxRadix = 36

func declareCharacter(c *vm.Natives) {
	tests := []struct {
		name  string
		holds func(rune) bool
	}{
		{"isLetter", unicode.IsLetter},
		{"isDigit", unicode.IsDigit},
		{"isLetterOrDigit", func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }},
		{"isLowerCase", isLowerCase},
		{"isUpperCase", isUpperCase},
		{"isTitleCase", unicode.IsTitle},
		{"isWhitespace", isWhitespace},
		{"isSpaceChar", in(unicode.Z)},
		{"isISOControl", unicode.IsControl},
		{"isDefined", func(r rune) bool { return category(r) != 0 }},
		{"isIdentifierIgnorable", isIgnorable},
		{"isJavaIdentifierStart", in(unicode.L, unicode.Nl, unicode.Sc, unicode.Pc)},
		{"isJavaIdentifierPart", func(r rune) bool { return isIdentifierPart(r) || unicode.Is(unicode.Sc, r) }},
		{"isUnicodeIdentifierStart", in(unicode.L, unicode.Nl)},
		{"isUnicodeIdentifierPart", isIdentifierPart},
	}
	for _, kind := range []string{"char", "int"} {
		for _, test := range tests {
			c.Method("public static boolean "+test.name+"("+kind+" c)", testChar(test.holds))
		}
		c.Method("public static "+kind+" toLowerCase("+kind+" c)", mapChar(toLower))
		c.Method("public static "+kind+" toUpperCase("+kind+" c)", mapChar(toUpper))
		c.Method("public static "+kind+" toTitleCase("+kind+" c)", mapChar(unicode.ToTitle))
		c.Method("public static int getType("+kind+" c)", mapChar(category))
		c.Method("public static int getNumericValue("+kind+" c)", mapChar(numericValue))
		c.Method("public static int digit("+kind+" c, int radix)", pure(func(a []vm.Value) vm.Value {
			return vm.Int(digit(a[0].Int32(), a[1].Int()))
		}))
	}
	c.Method("public static boolean isAlphabetic(int c)", testChar(in(unicode.L, unicode.Nl, unicode.Other_Alphabetic)))
	c.Method("public static boolean isIdeographic(int c)", testChar(in(unicode.Ideographic)))
}

func testChar(holds func(rune) bool) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Bool(holds(a[0].Int32())), nil }
}

func mapChar(f func(rune) rune) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Int(f(a[0].Int32())), nil }
}

func in(tables ...*unicode.RangeTable) func(rune) bool {
	return func(r rune) bool { return unicode.In(r, tables...) }
}

func isLowerCase(r rune) bool {
	return unicode.IsLower(r) || r > unicode.MaxASCII && unicode.Is(unicode.Other_Lowercase, r)
}

func isUpperCase(r rune) bool {
	return unicode.IsUpper(r) || r > unicode.MaxASCII && unicode.Is(unicode.Other_Uppercase, r)
}

// toUpper and toLower leave Georgian and Cherokee alone: they got their second case after Java 8.
func toUpper(r rune) rune {
	if r >= 0x10D0 && r <= 0x10FF {
		return r
	}
	return unicode.ToUpper(r)
}

func toLower(r rune) rune {
	if r >= 0x13A0 && r <= 0x13F5 {
		return r
	}
	return unicode.ToLower(r)
}

func isWhitespace(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return r >= '\t' && r <= '\r' || r >= 0x1C && r <= ' '
	}
	const figureSpace, narrowNoBreakSpace, mongolianVowelSeparator = 0x2007, 0x202F, 0x180E
	return unicode.Is(unicode.Z, r) && r != figureSpace && r != narrowNoBreakSpace || r == mongolianVowelSeparator
}

func isIgnorable(r rune) bool {
	return unicode.IsControl(r) && !isWhitespace(r) || unicode.Is(unicode.Cf, r)
}

func isIdentifierPart(r rune) bool {
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Nd, unicode.Pc, unicode.Mn, unicode.Mc) || isIgnorable(r)
}

// category is Character.getType.
func category(r rune) rune {
	for code, table := range [...]*unicode.RangeTable{
		1: unicode.Lu, unicode.Ll, unicode.Lt, unicode.Lm, unicode.Lo, unicode.Mn, unicode.Me, unicode.Mc,
		unicode.Nd, unicode.Nl, unicode.No, unicode.Zs, unicode.Zl, unicode.Zp, unicode.Cc, unicode.Cf,
		18: unicode.Co, unicode.Cs, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Pc, unicode.Po,
		unicode.Sm, unicode.Sc, unicode.Sk, unicode.So, unicode.Pi, unicode.Pf,
	} {
		if table != nil && unicode.Is(table, r) {
			return rune(code)
		}
	}
	return 0
}

// digit is Character.digit.
func digit(r rune, radix int) int {
	const fullWidthOffset = 'Ａ' - 'A'
	if r >= 'Ａ' && r <= 'ｚ' {
		r -= fullWidthOffset
	}
	value := radix
	switch letter := r | ('a' - 'A'); {
	case r >= '0' && r <= '9':
		value = int(r - '0')
	case letter >= 'a' && letter <= 'z':
		value = int(letter-'a') + 10
	case r > unicode.MaxASCII && unicode.IsDigit(r):
		zero := r // every script's digits run from 0 to 9 without a gap
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		value = int(r-zero) % 10
	}
	if value >= radix || radix < 2 || radix > maxRadix {
		return -1
	}
	return value
}

// numericValue knows digits, letters, and the Roman, circled, superscript and Latin-1 numbers.
func numericValue(r rune) rune {
	switch {
	case r >= 'Ⅰ' && r <= 'ⅿ':
		return [...]rune{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50, 100, 500, 1000}[r&15]
	case r >= '①' && r <= '⒛':
		return (r-'①')%20 + 1
	case r == '¹':
		return 1
	case r == '²' || r == '³' || r == '⁰' || r >= '⁴' && r <= '⁹' || r >= '₀' && r <= '₉':
		return r & 15
	case r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞':
		return -2
	}
	return rune(digit(r, maxRadix))
}
