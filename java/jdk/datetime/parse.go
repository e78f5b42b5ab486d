package datetime

import (
	"math"
	"strings"
	"unicode/utf8"
)

// Parsed holds the fields that a text named.
type Parsed struct {
	Fields, Stamps Fields
	Zone           *Zone // if the text named one
	End            int   // the index, in bytes, of the text's rest or of the mistake
	shortYear      bool  // the year had two digits
}

// parser reads a text by a pattern.
type parser struct {
	*Pattern
	Parsed
	text  string
	home  *Zone // its names come first
	stamp int32
}

func (p *parser) rest() string { return p.text[p.End:] }

func (p *parser) set(field, value int) bool {
	p.stamp++
	p.Fields[field], p.Stamps[field] = int32(value), computed+p.stamp
	return true
}

func (p *parser) accept(prefix string) bool {
	found := strings.HasPrefix(p.rest(), prefix)
	if found {
		p.End += len(prefix)
	}
	return found
}

// Parse reads fields from the start of text. Months count from 0, and a Modern pattern's values are not checked.
func (p *Pattern) Parse(text string, home *Zone) (Parsed, bool) {
	reader := parser{Pattern: p, text: text, home: home}
	ok := reader.sequence(p.items)
	return reader.Parsed, ok
}

// ParseTime does SimpleDateFormat.parse. A year of two digits falls in the century that starts at centuryStart.
// It returns the index of the text's rest or, if ok is false, of the mistake.
func (p *Pattern) ParseTime(text string, c *Calendar, centuryStart int64) (time int64, end int, ok bool, err error) {
	parsed, ok := p.Parse(text, c.Zone)
	if !ok {
		return 0, parsed.End, false, nil
	}
	if parsed.shortYear {
		first, _, _ := dateOf(floorDiv(centuryStart, day), true)
		year := &parsed.Fields[Year]
		if parsed.Stamps[WeekYear] > parsed.Stamps[Year] {
			year = &parsed.Fields[WeekYear]
		}
		*year = int32(first) + int32(floorMod(int64(*year)-int64(first), 100))
		if time, _ := c.Join(&parsed.Fields, &parsed.Stamps); time < centuryStart {
			*year += 100
		}
	}
	time, err = c.Join(&parsed.Fields, &parsed.Stamps)
	return time, parsed.End, err == nil, err
}

func (p *parser) sequence(items []item) bool {
	for i := 0; i < len(items); i++ {
		it, ok := items[i], true
		switch {
		case it.letter == 0:
			ok = p.accept(it.text)
		case it.letter == '[':
			end, before := i+optionalEnd(items[i:]), p.Parsed
			if !p.sequence(items[i+1 : end]) {
				p.Parsed = before
			}
			i = end
		case p.modern:
			ok = p.modernField(it, items[i+1:])
		default:
			ok = p.simpleField(it, i+1 < len(items) && items[i+1].letter != 0)
		}
		if !ok {
			return false
		}
	}
	return true
}

// digits reads from least to most digits.
func (p *parser) digits(least, most int) (value int, ok bool) {
	rest, count, total := p.rest(), 0, int64(0)
	for ; count < min(most, len(rest)) && '0' <= rest[count] && rest[count] <= '9'; count++ {
		total = total*10 + int64(rest[count]-'0')
	}
	if count < least {
		return 0, false
	}
	p.End += count
	return int(int32(total)), true
}

// simpleField reads a field leniently. One that abuts the next takes only as many characters as it has letters.
func (p *parser) simpleField(it item, abuts bool) bool {
	start := p.End
	for p.accept(" ") || p.accept("\t") {
	}
	if p.rest() == "" {
		p.End = start
		return false
	}
	if !p.isNumber(it) {
		return p.word(it)
	}
	first, most := p.End, math.MaxInt32
	negative := p.accept("-")
	if abuts {
		if most = start + it.count - p.End; start+it.count > len(p.text) {
			most = 0
		}
	}
	value, ok := p.digits(1, most)
	if !ok {
		p.End = first
		return false
	}
	field := p.field(it.letter)
	switch {
	case negative:
		value = -value
	case field == Year || field == WeekYear:
		p.shortYear = it.count <= 2 && p.End-first == 2
	case it.letter == 'u':
		value = value%7 + 1
	}
	return p.setNumber(it, value)
}

func (p *parser) setNumber(it item, value int) bool {
	field := p.field(it.letter)
	switch {
	case it.letter == 'Q':
		return true
	case field == Month:
		value--
	case it.letter == 'h' && value == 12, it.letter == 'k' && value == 24:
		value = 0
	}
	return p.set(field, value)
}

// modernField reads a field of exactly the widths that DateTimeFormatter allows.
func (p *parser) modernField(it item, following []item) bool {
	if it.letter == 'f' && !p.accept(".") {
		return true
	}
	if it.letter != 'f' && !p.isNumber(it) {
		return p.word(it)
	}
	field := p.field(it.letter)
	fullYear := field == Year && it.count != 2
	negative := fullYear && p.accept("-")
	signed := negative || fullYear && p.accept("+")
	start, least, most := p.End, it.count, it.count
	switch {
	case it.letter == 'f':
		least, most = 0, 9
	case it.letter == 'S':
	case it.count == 1, fullYear:
		most = len(p.rest()) - len(strings.TrimLeft(p.rest(), "0123456789"))
		for ; len(following) > 0 && p.isNumber(following[0]); following = following[1:] {
			most -= following[0].count // leave the digits that the next fields need
		}
		most = max(most, least)
	}
	value, ok := p.digits(least, most)
	switch {
	case !ok, it.count >= 4 && most > least && !signed: // a longer year needs a sign
		p.End = start
		return false
	case negative:
		value = -value
	case it.letter == 'S' || it.letter == 'f':
		for range 9 - (p.End - start) {
			value *= 10
		}
	case (field == Year || field == WeekYear) && it.count == 2:
		value += 2000
	}
	return p.setNumber(it, value)
}

// longest returns the index of the longest of the names that starts the rest, which it takes; or -1.
func (p *parser) longest(names []string) int {
	best, length, rest := -1, 0, p.rest()
	for i, name := range names {
		if len(name) > length && len(name) <= len(rest) &&
			(rest[:len(name)] == name || !p.modern && strings.EqualFold(rest[:len(name)], name)) {
			best, length = i, len(name)
		}
	}
	p.End += length
	return best
}

// word reads a name or a zone.
func (p *parser) word(it item) bool {
	names := p.names(it)
	if names == nil {
		start := p.End
		ok := p.zone(it)
		if !ok {
			if p.End = start; !p.modern && it.letter == 'X' {
				p.End++ // Java has taken one character by then
			}
		}
		return ok
	}
	value := -1
	if !p.modern || it.count == 4 {
		value = p.longest(names[1])
	}
	if value < 0 && (!p.modern || it.count != 4) {
		value = p.longest(names[0])
	}
	return value >= 0 && p.set(p.field(it.letter), value)
}

func (p *parser) setOffset(offset, saving int) bool {
	return p.set(ZoneOffset, offset) && p.set(DSTOffset, saving)
}

func (p *parser) zone(it item) bool {
	switch {
	case it.letter == 'X' && p.accept("Z"):
		return p.setOffset(0, 0)
	case it.letter == 'X' || it.letter == 'x' || it.letter == 'Z' && p.modern:
		separator := ""
		if it.letter != 'Z' && (it.count == 3 || it.count == 5) {
			separator = ":"
		}
		return p.offset(2, separator, it.count > 1 || it.letter == 'Z')
	case it.letter == 'V':
		return p.zoneID()
	case strings.HasPrefix(p.rest(), "GMT+") || strings.HasPrefix(p.rest(), "GMT-"):
		return p.accept("GMT") && p.offset(1, ":", true)
	case strings.HasPrefix(p.rest(), "+") || strings.HasPrefix(p.rest(), "-"):
		return p.offset(2, "", true)
	}
	return p.zoneName()
}

func (p *parser) offset(hourDigits int, separator string, withMinutes bool) bool {
	sign := 1
	if p.accept("-") {
		sign = -1
	} else if !p.accept("+") {
		return false
	}
	hours, ok := p.digits(hourDigits, 2)
	minutes := 0
	if ok && withMinutes {
		if ok = p.accept(separator); ok {
			minutes, ok = p.digits(2, 2)
		}
	}
	return ok && hours < 24 && minutes < 60 && p.setOffset(sign*(hours*hour+minutes*minute), 0)
}

func (p *parser) zoneName() bool {
	try := func(zone *Zone) bool {
		which := p.longest([]string{zone.short, zone.long, zone.summerShort, zone.summerLong})
		return which >= 0 && p.setOffset(zone.Offset, which/2*hour)
	}
	if p.home != nil && try(p.home) {
		return true
	}
	for _, zone := range zones {
		if try(&zone) {
			zone.ID, _, _ = strings.Cut(zone.ID, " ")
			p.Zone = new(zone)
			return true
		}
	}
	return false
}

func (p *parser) zoneID() bool {
	rest := p.rest()
	length := strings.IndexFunc(rest+" ", func(r rune) bool { return r <= ' ' || r == ']' || r >= utf8.RuneSelf })
	zone, err := FindZone(rest[:length])
	if err != nil || length == 0 {
		return false
	}
	p.Zone, p.End = zone, p.End+length
	return true
}
