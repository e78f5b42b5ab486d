package regex

import "github.com/mrplay/mrplay/engine/exception"

func (t *Text) appendTo(dst []uint16, start, end int) []uint16 {
	if t.Wide != nil {
		return append(dst, t.Wide[start:end]...)
	}
	for _, c := range t.Latin[start:end] {
		dst = append(dst, uint16(c))
	}
	return dst
}

// Replace appends the text with its first match, or all of them, replaced. It reports whether there was any.
// The result may be cut short once it is longer than limit, which the caller must treat as a failure.
func (m *Matcher) Replace(dst []uint16, replacement Text, all bool, limit int) ([]uint16, bool, error) {
	done, replaced := 0, false
	for from := 0; (all || !replaced) && len(dst) <= limit; from = m.Next() {
		found, err := m.Search(Anywhere, from)
		if err != nil {
			return dst, false, err
		}
		if !found {
			break
		}
		if dst, err = m.Expand(m.text.appendTo(dst, done, m.Spans[0]), replacement); err != nil {
			return dst, false, err
		}
		done, replaced = m.Spans[1], true
	}
	if replaced {
		dst = m.text.appendTo(dst, done, m.text.Len())
	}
	return dst, replaced, nil
}

// Expand appends a replacement, with $1 and ${name} standing for groups of the last match.
func (m *Matcher) Expand(dst []uint16, replacement Text) ([]uint16, error) {
	for i := 0; i < replacement.Len(); {
		c := replacement.At(i)
		i++
		switch c {
		case '\\':
			if i == replacement.Len() {
				return dst, illegal("character to be escaped is missing")
			}
			dst = append(dst, replacement.At(i))
			i++
		case '$':
			group, next, err := m.pattern.reference(&replacement, i)
			if err != nil {
				return dst, err
			}
			if start := m.Spans[2*group]; start >= 0 {
				dst = m.text.appendTo(dst, start, m.Spans[2*group+1])
			}
			i = next
		default:
			dst = append(dst, c)
		}
	}
	return dst, nil
}

func illegal(format string, args ...any) error {
	return exception.New(exception.IllegalArgument, format, args...)
}

// reference reads the group's number or name that follows a dollar sign, at index i.
func (p *Pattern) reference(text *Text, i int) (group, next int, err error) {
	at := func(i int) rune {
		if i >= text.Len() {
			return endOfPattern
		}
		return rune(text.At(i))
	}
	switch {
	case at(i) == endOfPattern:
		return 0, 0, illegal("Illegal group reference: group index is missing")
	case isDigit(at(i)):
		group = int(at(i) - '0')
		for i++; isDigit(at(i)) && group*10+int(at(i)-'0') <= p.Groups; i++ {
			group = group*10 + int(at(i)-'0')
		}
		if group > p.Groups {
			return 0, 0, exception.New("java.lang.IndexOutOfBoundsException", "No group %d", group)
		}
		return group, i, nil
	case at(i) != '{':
		return 0, 0, illegal("Illegal group reference")
	}
	name := ""
	for i++; isLetter(at(i)) || isDigit(at(i)); i++ {
		name += string(at(i))
	}
	switch {
	case name == "":
		err = illegal("named capturing group has 0 length name")
	case at(i) != '}':
		err = illegal("named capturing group is missing trailing '}'")
	case isDigit(rune(name[0])):
		err = illegal("capturing group name {%s} starts with digit character", name)
	case p.Names[name] == 0:
		err = illegal("No group with name {%s}", name)
	}
	return p.Names[name], i + 1, err
}
