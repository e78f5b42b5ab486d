package datetime

import (
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Dialect says whose pattern letters are meant.
type Dialect int

// The dialects.
const (
	Simple Dialect = iota // SimpleDateFormat
	Modern                // DateTimeFormatter
	// Builtin is Modern with the letter f: a point and as many digits of the second's fraction as it takes.
	Builtin
)

// item is a letter repeated count times, a bracket around an optional part, or literal text.
type item struct {
	letter rune // 0 for literal text
	count  int
	text   string
}

// Pattern is a compiled date pattern.
type Pattern struct {
	items    []item
	modern   bool
	language string
}

func illegal(format string, args ...any) error {
	return exception.New(exception.IllegalArgument, format, args...)
}

// Compile reads a pattern. Months and days are named in the language, such as "en".
func Compile(pattern string, dialect Dialect, language string) (*Pattern, error) {
	p := &Pattern{modern: dialect != Simple, language: language}
	quoted, depth := false, 0
	for text := []rune(pattern); len(text) > 0; {
		r, count := text[0], 1
		switch {
		case r == '\'' && len(text) > 1 && text[1] == '\'':
			p.items, count = append(p.items, item{text: "'"}), 2
		case r == '\'':
			quoted = !quoted
		case quoted:
			p.items = append(p.items, item{text: string(r)})
		case 'a' <= r|0x20 && r|0x20 <= 'z':
			for count < len(text) && text[count] == r {
				count++
			}
			p.items = append(p.items, item{letter: r, count: count})
			if err := p.check(p.items[len(p.items)-1], dialect); err != nil {
				return nil, err
			}
		case p.modern && r == '[':
			p.items, depth = append(p.items, item{letter: r}), depth+1
		case p.modern && r == ']':
			if p.items, depth = append(p.items, item{letter: r}), depth-1; depth < 0 {
				return nil, illegal("Pattern invalid as it contains ] without previous [")
			}
		case p.modern && strings.ContainsRune("{}#", r):
			return nil, illegal("Pattern includes reserved character: '%c'", r)
		default:
			p.items = append(p.items, item{text: string(r)})
		}
		text = text[count:]
	}
	switch {
	case quoted && p.modern:
		return nil, illegal("Pattern ends with an incomplete string literal: %s", pattern)
	case quoted:
		return nil, illegal("Unterminated quote")
	}
	return p, nil
}

func (p *Pattern) check(it item, dialect Dialect) error {
	among := func(letters string) bool { return strings.ContainsRune(letters, it.letter) }
	switch {
	case dialect == Simple && !among("GyMdkHmsSEDFwWahKzZYuXL"):
		return illegal("Illegal pattern character '%c'", it.letter)
	case dialect == Simple && it.letter == 'X' && it.count > 3:
		return illegal("invalid ISO 8601 format: length=%d", it.count)
	case dialect == Simple, dialect == Builtin && it.letter == 'f':
	case among("qcFANOp"), among("Q") && it.count > 2, among("e") && it.count > 1:
		return exception.Unsupported("the pattern " + strings.Repeat(string(it.letter), it.count) + " in a DateTimeFormatter")
	case !among("GyuMLdDEeQYwWahKkHmsSnVzZXx"):
		return illegal("Unknown pattern letter: %c", it.letter)
	case among("a") && it.count > 1, among("dhHkKmsw") && it.count > 2, among("D") && it.count > 3,
		among("z") && it.count > 4, among("GMLEZXx") && it.count > 5:
		return illegal("Too many pattern letters: %c", it.letter)
	}
	if _, known := languages[p.language]; !known && p.names(it) != nil {
		return exception.Unsupported("names of months and days in the language " + p.language)
	}
	return nil
}

// field returns the field that a letter stands for.
func (p *Pattern) field(letter rune) int {
	switch {
	case p.modern && letter == 'u':
		return Year
	case p.modern && letter == 'S':
		return Nano
	}
	const letters = "GyYMLQwWdDEeuFahKHkmsSnf"
	if i := strings.IndexRune(letters, letter); i >= 0 {
		return [len(letters)]int{Era, Year, WeekYear, Month, Month, Month, WeekOfYear, WeekOfMonth, DayOfMonth, DayOfYear,
			DayOfWeek, DayOfWeek, DayOfWeek, DayOfWeekInMonth, AmPm, Hour, Hour, HourOfDay, HourOfDay, Minute, Second,
			Millisecond, Nano, Nano}[i]
	}
	return ZoneOffset
}

// names holds the short and the long names of a field's values. The days start at index 1.
type names [2][]string

type language struct{ eras, months, days, halves names }

func named(short, long string) names {
	return names{strings.Split(short, " "), strings.Split(long, " ")}
}

var (
	english = &language{
		eras: named("BC AD", "BC AD"),
		months: named("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
			"January February March April May June July August September October November December"),
		days:   named(" Sun Mon Tue Wed Thu Fri Sat", " Sunday Monday Tuesday Wednesday Thursday Friday Saturday"),
		halves: named("AM PM", "AM PM"),
	}
	chinese = &language{
		eras:   named("公元前 公元", "公元前 公元"),
		months: named(chineseMonths, chineseMonths),
		days:   named(chineseDays, chineseDays),
		halves: named("上午 下午", "上午 下午"),
	}
	languages = map[string]*language{"": english, "en": english, "zh": chinese}
)

const (
	chineseMonths = "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月"
	chineseDays   = " 星期日 星期一 星期二 星期三 星期四 星期五 星期六"
)

// names returns nil if the item is not printed as a name.
func (p *Pattern) names(it item) *names {
	if it.letter != 'G' && it.letter != 'E' && it.letter != 'a' && (it.count < 3 || it.letter != 'M' && it.letter != 'L') {
		return nil
	}
	in := languages[p.language]
	if in == nil {
		in = english
	}
	switch it.letter {
	case 'G':
		return &in.eras
	case 'E':
		return &in.days
	case 'a':
		return &in.halves
	}
	return &in.months
}

func (p *Pattern) isNumber(it item) bool {
	return it.count > 0 && it.letter != 'f' && p.field(it.letter) != ZoneOffset && p.names(it) == nil
}

// optionalEnd returns the index of the bracket that closes the optional part which starts items.
func optionalEnd(items []item) int {
	depth := 0
	for i, it := range items {
		switch it.letter {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(items)
}
