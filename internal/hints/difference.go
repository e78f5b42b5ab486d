package hints

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// token is a number, or any other character that is not white space.
var token = regexp.MustCompile(`\d+(\.\d+)?(E-?\d+)?|\S`)

// gist returns a line without what an order of values may change in a correct job: the order of its
// parts, and the last digits of a fraction.
func gist(line []byte) string {
	tokens := token.FindAllString(string(line), -1)
	for i, t := range tokens {
		if n, err := strconv.ParseFloat(t, 64); err == nil && strings.Contains(t, ".") {
			tokens[i] = strconv.FormatFloat(n, 'g', 4, 64)
		}
	}
	slices.Sort(tokens)
	return strings.Join(tokens, " ")
}

// firstDifference returns the first line of each text that the other has nowhere, not even in its gist.
func firstDifference(a, b []byte) (onlyA, onlyB string, differ bool) {
	if bytes.Equal(a, b) {
		return "", "", false
	}
	left, right := slices.Collect(bytes.Lines(a)), slices.Collect(bytes.Lines(b))
	for _, form := range []func([]byte) string{func(line []byte) string { return string(line) }, gist} {
		left, right = without(left, right, form), without(right, left, form)
	}
	first := func(lines [][]byte) string {
		if len(lines) == 0 {
			return "—"
		}
		return quote(bytes.TrimRight(lines[0], "\r\n"))
	}
	return first(left), first(right), len(left)+len(right) > 0
}

// without returns the lines that are left once each of the others has cancelled one of the same form.
func without(lines, others [][]byte, form func([]byte) string) (left [][]byte) {
	count := map[string]int{}
	for _, line := range others {
		count[form(line)]++
	}
	for _, line := range lines {
		if f := form(line); count[f] > 0 {
			count[f]--
		} else {
			left = append(left, line)
		}
	}
	return left
}
