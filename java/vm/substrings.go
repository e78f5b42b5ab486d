package vm

import "unsafe"

// maxCutString is the longest text whose parts may keep each other alive.
const maxCutString = 256

// Substrings fills parts with the pieces of a String that stop at ends. Each piece after the first
// starts one char past the end of the one before. The ends must rise, and be in bounds.
func (m *Machine) Substrings(parts []*Object, o *Object, ends []int32) {
	s, start := o.str(), int32(0)
	if s.wide || s.length > maxCutString || len(ends) < 2 {
		for i, end := range ends {
			parts[i], start = m.Substring(o, int(start), int(end)), end+1
		}
		return
	}
	// One allocation holds them all, and then one copy of the text.
	headers := len(ends) * StringSize
	block := m.allocBytes(headers + int(s.length) + 1)
	text := unsafe.Add(block, headers)
	copy(unsafe.Slice((*byte)(text), s.length), s.ascii())
	for i, end := range ends {
		part := (*str)(unsafe.Add(block, i*StringSize))
		part.length, part.data = end-start, unsafe.Add(text, start)
		parts[i], start = m.born(&part.Object, o.class), end+1
	}
}
