// Package html builds markup. It is the one place where the page escapes text.
package html

import (
	"fmt"
	"strings"
)

// HTML is markup that is safe to put in the page.
type HTML string

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;", "\r", "&#13;")

// Text returns markup that shows s, in an element or in a quoted attribute.
func Text(s string) HTML { return HTML(escaper.Replace(s)) }

// constant can only be given as a literal from outside this package, so users' text cannot be a template.
type constant string

// F puts an argument in place of each %v in a template. All but HTML arguments are escaped.
func F(template constant, args ...any) HTML {
	var b strings.Builder
	size := len(template) + 16*len(args) // about, so that it seldom has to grow
	for _, arg := range args {
		if markup, ok := arg.(HTML); ok {
			size += len(markup)
		}
	}
	b.Grow(size)
	rest := string(template)
	for _, arg := range args {
		before, after, _ := strings.Cut(rest, "%v")
		b.WriteString(before)
		switch arg := arg.(type) {
		case HTML:
			b.WriteString(string(arg))
		case string:
			b.WriteString(escaper.Replace(arg))
		default:
			b.WriteString(escaper.Replace(fmt.Sprint(arg)))
		}
		rest = after
	}
	b.WriteString(rest)
	return HTML(b.String())
}

// If returns the markup if the condition holds, and otherwise nothing.
func If(condition bool, markup HTML) HTML {
	if condition {
		return markup
	}
	return ""
}

// Each joins the markup of each item.
func Each[T any](items []T, markup func(i int, item T) HTML) HTML {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = string(markup(i, item))
	}
	return HTML(strings.Join(parts, ""))
}
