package regex

import (
	"fmt"
	"strings"
)

// translate writes alternatives in regexp2's syntax.
func translate(b *strings.Builder, branches [][]node) {
	for i, branch := range branches {
		if i > 0 {
			b.WriteByte('|')
		}
		for _, n := range branch {
			n.translate(b)
		}
	}
}

func (n node) translate(b *strings.Builder) {
	if n.mode == '+' {
		b.WriteString("(?>")
		defer b.WriteByte(')')
	}
	switch {
	case n.branches != nil:
		b.WriteString(n.literal)
		translate(b, n.branches)
		b.WriteByte(')')
	case n.literal != "":
		b.WriteString("(?:" + n.literal + ")")
	default:
		b.WriteString(n.class.String())
	}
	switch {
	case n.min == 1 && n.max == 1:
		return
	case n.max == unbounded:
		fmt.Fprintf(b, "{%d,}", n.min)
	default:
		fmt.Fprintf(b, "{%d,%d}", n.min, n.max)
	}
	if n.mode == '?' {
		b.WriteByte('?')
	}
}
