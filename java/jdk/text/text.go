// Package text holds the Go members of Java's classes for regular expressions, formats, dates and big numbers.
package text

import (
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk/regex"
	"github.com/mrplay/mrplay/java/vm"
)

// Register adds the members to a library.
func Register(lib *vm.Library) {
	lib.Class("mrplay.internal.Unsupported", func(c *vm.Natives) {
		c.Method("public static Error feature(String name)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Value{}, exception.Unsupported(a[0].Str())
		})
	})
	lib.Class("java.lang.String", declareStringRegex)
	lib.Class("java.lang.String", declareStringFormat)
	lib.Class("java.util.regex.Pattern", declarePattern)
	lib.Class("java.util.regex.Matcher", declareMatcher)
	lib.Class("java.util.Formatter", declareFormatter)
	lib.Class("java.text.NumberFormat", declareNumberFormat)
	lib.Class("java.text.DecimalFormat", declareDecimalFormat)
	lib.Class("java.util.TimeZone", declareTimeZone)
	lib.Class("java.util.GregorianCalendar", declareGregorianCalendar)
	lib.Class("java.text.SimpleDateFormat", declareSimpleDateFormat)
	lib.Class("java.time.LocalDate", declareLocalDate)
	lib.Class("java.time.format.DateTimeFormatter", declareDateTimeFormatter)
	lib.Class(bigInteger, declareBigInteger)
	lib.Class("java.math.BigDecimal", declareBigDecimal)
}

// maxCached bounds each cache of compiled patterns, since a program may build a new pattern for every record.
const maxCached = 512

// cache keeps what one run has compiled. The zero value is empty.
type cache[K comparable, V any] struct{ values map[K]V }

func (c *cache[K, V]) put(key K, value V) {
	if c.values == nil || len(c.values) >= maxCached {
		c.values = map[K]V{}
	}
	c.values[key] = value
}

// unitsOf returns a String's own memory.
func unitsOf(s *vm.Object) regex.Text {
	if ascii, ok := s.ASCII(); ok {
		return regex.Text{Latin: unsafe.Slice(unsafe.StringData(ascii), len(ascii))}
	}
	return regex.Text{Wide: s.UTF16()}
}

// unitCount returns the length of UTF-8 text in UTF-16.
func unitCount(text string) (count int) {
	for _, r := range text {
		if count++; r > 0xffff {
			count++
		}
	}
	return count
}

// parseAt runs parse on a String from the index in a java.text.ParsePosition, and records the outcome there.
// Parse returns how many bytes it read, or where it failed.
func parseAt(m *vm.Machine, text, position *vm.Object, parse func(rest string) (length int, ok bool)) {
	start := position.Field("index").Int()
	rest := m.Substring(text, min(max(start, 0), text.Len()), text.Len()).Str()
	length, ok := parse(rest)
	field := "errorIndex"
	if ok {
		field = "index"
	}
	position.SetField(field, vm.Int(start+unitCount(rest[:length])))
}
