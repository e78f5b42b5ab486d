package lang

import (
	"strings"

	"github.com/mrplay/mrplay/java/vm"
)

// split needs no Pattern for one literal char, which is what nearly every job splits on.
func split(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s, limit := a[0].R, optional(a, 2, 0)
	separator, ok := literalChar(a[1].R)
	if !ok {
		return m.Invoke(s, "splitByPattern(java.lang.String,int)", a[1], vm.Int(limit))
	}
	if text, isASCII := s.ASCII(); isASCII && separator < 0x80 {
		return ref(splitOn(m, s, asciiBytes(text), byte(separator), limit))
	}
	return ref(splitOn(m, s, s.UTF16(), separator, limit))
}

// literalChar returns the one char that a pattern matches, if it is so simple.
func literalChar(regex *vm.Object) (c uint16, ok bool) {
	switch {
	case regex.Len() == 1:
		c = regex.CharAt(0)
		return c, c >= 0x80 && !isSurrogate(c) || c < 0x80 && strings.IndexByte(`.$|()[{^?*+\`, byte(c)) < 0
	case regex.Len() != 2 || regex.CharAt(0) != '\\':
		return 0, false
	}
	if c = regex.CharAt(1); c == 't' {
		return '\t', true
	}
	return c, c < 0x80 && digit(rune(c), maxRadix) < 0
}

func splitOn[C char](m *vm.Machine, s *vm.Object, text []C, separator C, limit int) (*vm.Object, error) {
	var few [32]int32
	ends, empty := few[:0], len(text) == 0
	for limit == 0 && len(text) > 0 && text[len(text)-1] == separator {
		text = text[:len(text)-1]
	}
	for at, c := range text {
		if c == separator {
			if len(ends)+1 == limit {
				break
			}
			if len(ends) == cap(ends) { // it is about to grow, and each end will be a string
				if err := m.Reserve(len(ends) * vm.StringSize); err != nil {
					return nil, err
				}
			}
			ends = append(ends, int32(at))
		}
	}
	if len(text) > 0 || empty {
		ends = append(ends, int32(len(text)))
	}
	array, err := m.NewArray(m.Class("java.lang.String[]"), len(ends))
	if err == nil {
		err = m.Reserve(len(ends) * vm.StringSize)
	}
	if err != nil {
		return nil, err
	}
	m.Substrings(array.Refs(), s, ends)
	return array, nil
}
