package datetime

import (
	"bytes"
	"strconv"

	"github.com/mrplay/mrplay/engine/exception"
)

// Moment is what a pattern prints. A java.time value may lack some of it.
type Moment struct {
	Fields         Fields
	NoDate, NoTime bool
	Zone           *Zone // nil for a local date or time
}

func appendPadded(dst []byte, value, width int) []byte {
	for rest := value; width > 1; width-- {
		if rest /= 10; rest == 0 {
			dst = append(dst, '0')
		}
	}
	return strconv.AppendInt(dst, int64(value), 10)
}

var modernFieldNames = map[rune]string{
	'G': "Era", 'y': "YearOfEra", 'u': "Year", 'Y': "WeekBasedYear", 'M': "MonthOfYear", 'L': "MonthOfYear",
	'Q': "QuarterOfYear", 'd': "DayOfMonth", 'D': "DayOfYear", 'a': "AmPmOfDay", 'H': "HourOfDay", 'k': "ClockHourOfDay",
	'h': "ClockHourOfAmPm", 'K': "HourOfAmPm", 'm': "MinuteOfHour", 's': "SecondOfMinute", 'S': "NanoOfSecond",
	'n': "NanoOfSecond", 'f': "NanoOfSecond", 'E': "DayOfWeek", 'e': "DayOfWeek", 'w': "DayOfWeek", 'W': "DayOfWeek",
}

// lacks returns an error if the moment has no value for an item.
func (p *Pattern) lacks(m *Moment, it item) error {
	const unsupported = "java.time.temporal.UnsupportedTemporalTypeException"
	if !p.modern || it.count == 0 {
		return nil
	}
	switch field := p.field(it.letter); {
	case field == ZoneOffset && m.Zone == nil:
		return exception.New(unsupported, "Unsupported field: OffsetSeconds")
	case field == ZoneOffset:
	case m.NoDate && (field < AmPm || field == WeekYear), m.NoTime && field >= AmPm && field != WeekYear:
		return exception.New(unsupported, "Unsupported field: %s", modernFieldNames[it.letter])
	}
	return nil
}

// Append appends a moment. It fails only for a DateTimeFormatter, on a field that the moment lacks.
func (p *Pattern) Append(dst []byte, m *Moment) ([]byte, error) {
	return p.appendItems(dst, p.items, m)
}

func (p *Pattern) appendItems(dst []byte, items []item, m *Moment) ([]byte, error) {
	for i := 0; i < len(items); i++ {
		it := items[i]
		switch err := p.lacks(m, it); {
		case err != nil:
			return dst, err
		case it.letter == 0:
			dst = append(dst, it.text...)
		case it.letter == '[':
			end := i + optionalEnd(items[i:])
			if longer, err := p.appendItems(dst, items[i+1:end], m); err == nil {
				dst = longer
			}
			i = end
		case p.field(it.letter) == ZoneOffset:
			dst = p.appendZone(dst, it, m)
		default:
			dst = p.appendField(dst, it, &m.Fields)
		}
	}
	return dst, nil
}

func (p *Pattern) appendField(dst []byte, it item, f *Fields) []byte {
	field := p.field(it.letter)
	value := int(f[field])
	if names := p.names(it); names != nil {
		name := names[min(it.count/4, 1)][value]
		if p.modern && it.count == 5 {
			name = string([]rune(name)[:1])
		}
		return append(dst, name...)
	}
	switch {
	case it.letter == 'f' && value == 0:
		return dst
	case it.letter == 'f':
		return bytes.TrimRight(appendPadded(append(dst, '.'), value, 9), "0")
	case it.letter == 'S' && p.modern:
		return appendPadded(dst, value, 9)[:len(dst)+min(it.count, 9)]
	case it.letter == 'Q':
		value = value/3 + 1
	case field == Month:
		value++
	case (field == Year || field == WeekYear) && it.count == 2:
		value %= 100
	case it.letter == 'u' && !p.modern:
		value = (value+5)%7 + 1
	case it.letter == 'u' && f[Era] == 0:
		if value--; value > 0 {
			dst = append(dst, '-')
		}
	case field == Year && p.modern && it.count >= 4 && len(strconv.Itoa(value)) > it.count:
		dst = append(dst, '+')
	case it.letter == 'h' && value == 0:
		value = 12
	case it.letter == 'k' && value == 0:
		value = 24
	}
	return appendPadded(dst, value, it.count)
}

func (p *Pattern) appendZone(dst []byte, it item, m *Moment) []byte {
	offset := int(m.Fields[ZoneOffset] + m.Fields[DSTOffset])
	switch {
	case it.letter == 'V':
		return append(dst, m.Zone.ID...)
	case it.letter == 'z':
		return append(dst, m.Zone.Name(m.Fields[DSTOffset] != 0, it.count >= 4)...)
	case it.letter == 'Z' && (!p.modern || it.count < 4):
		return appendOffset(dst, offset, "", true)
	case it.letter == 'Z' && it.count == 4:
		if dst = append(dst, "GMT"...); offset == 0 {
			return dst
		}
		return appendOffset(dst, offset, ":", true)
	case it.letter != 'x' && offset == 0:
		return append(dst, 'Z')
	case it.count == 3 || it.count == 5:
		return appendOffset(dst, offset, ":", true)
	}
	return appendOffset(dst, offset, "", it.count > 1 || p.modern && offset%hour != 0)
}
