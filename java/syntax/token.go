package syntax

// A Token is a kind of lexical token.
type Token uint8

// The tokens of Java.
const (
	EOF Token = iota
	Ident
	IntLit
	LongLit
	FloatLit
	DoubleLit
	CharLit
	StringLit

	Abstract
	Assert
	Boolean
	Break
	Byte
	Case
	Catch
	Char
	Class
	Const
	Continue
	Default
	Do
	Double
	Else
	Enum
	Extends
	False
	Final
	Finally
	Float
	For
	Goto
	If
	Implements
	Import
	Instanceof
	Int
	Interface
	Long
	Native
	New
	Null
	Package
	Private
	Protected
	Public
	Return
	Short
	Static
	Strictfp
	Super
	Switch
	Synchronized
	This
	Throw
	Throws
	Transient
	True
	Try
	Void
	Volatile
	While

	LParen
	RParen
	LBrace
	RBrace
	LBrack
	RBrack
	Semi
	Comma
	Dot
	Ellipsis
	At
	ColonColon
	Arrow
	Question
	Colon
	Not
	Tilde
	Inc
	Dec
	OrOr
	AndAnd
	Eq
	Ne
	Lt
	Gt
	Le
	Ge

	Add
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Ushr

	Assign
	AddAssign // the compound assignments are in the order of their operators
	SubAssign
	MulAssign
	DivAssign
	RemAssign
	AndAssign
	OrAssign
	XorAssign
	ShlAssign
	ShrAssign
	UshrAssign
)

var tokenText = [...]string{
	"the end of the file", "a name", "a number", "a number", "a number", "a number", "a character", "a string",

	"abstract", "assert", "boolean", "break", "byte", "case", "catch", "char", "class", "const", "continue",
	"default", "do", "double", "else", "enum", "extends", "false", "final", "finally", "float", "for", "goto",
	"if", "implements", "import", "instanceof", "int", "interface", "long", "native", "new", "null", "package",
	"private", "protected", "public", "return", "short", "static", "strictfp", "super", "switch",
	"synchronized", "this", "throw", "throws", "transient", "true", "try", "void", "volatile", "while",

	"(", ")", "{", "}", "[", "]", ";", ",", ".", "...", "@", "::", "->", "?", ":", "!", "~", "++", "--",
	"||", "&&", "==", "!=", "<", ">", "<=", ">=",
	"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>",
	"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=",
}

// spelled lists the keywords and operators by their first byte.
var spelled = func() (table [128][]Token) {
	for t := Abstract; t <= UshrAssign; t++ {
		first := tokenText[t][0]
		table[first] = append(table[first], t)
	}
	return table
}()

// lookup returns the keyword or operator spelled text, or Ident.
func lookup(text string) Token {
	if text[0] < 128 {
		for _, t := range spelled[text[0]] {
			if tokenText[t] == text {
				return t
			}
		}
	}
	return Ident
}

// String returns the spelling of a keyword or operator, and a description of any other token.
func (t Token) String() string { return tokenText[t] }

func (t Token) quoted() string {
	if t < Abstract {
		return t.String()
	}
	return "'" + t.String() + "'"
}

func (t Token) isPrimitive() bool {
	switch t {
	case Boolean, Byte, Short, Char, Int, Long, Float, Double:
		return true
	}
	return false
}

// precedence is 0 for a token that is no binary operator.
func (t Token) precedence() int {
	switch t {
	case OrOr:
		return 1
	case AndAnd:
		return 2
	case Or:
		return 3
	case Xor:
		return 4
	case And:
		return 5
	case Eq, Ne:
		return 6
	case Lt, Gt, Le, Ge, Instanceof:
		return 7
	case Shl, Shr, Ushr:
		return 8
	case Add, Sub:
		return 9
	case Mul, Div, Rem:
		return 10
	}
	return 0
}

// Flags is a set of modifiers, with the values of java.lang.reflect.Modifier.
type Flags uint16

// The modifiers.
const (
	FlagPublic Flags = 1 << iota
	FlagPrivate
	FlagProtected
	FlagStatic
	FlagFinal
	FlagSynchronized
	FlagVolatile
	FlagTransient
	FlagNative
	_
	FlagAbstract
	FlagStrictfp
	FlagDefault
)

var modifierTokens = [...]Token{Public, Private, Protected, Static, Final, Synchronized, Volatile, Transient,
	Native, Interface, Abstract, Strictfp, Default}

func (t Token) flag() Flags {
	for i, m := range modifierTokens {
		if m == t && t != Interface {
			return 1 << i
		}
	}
	return 0
}

// String returns the modifiers as they are written, with spaces between.
func (f Flags) String() string {
	text := ""
	for i, m := range modifierTokens {
		if f&(1<<i) != 0 {
			text += " " + m.String()
		}
	}
	return text[min(1, len(text)):]
}
