// Package catalogue holds every sentence that the page shows, in each language.
//
// A language is a folder of text files. Each line is "id = sentence", in which
//
//	{name}              is an argument
//	{name:n}            is a number, with thousands separated
//	{name:bytes}        is a size
//	{name|file|files}   is a number and then the word that suits it
//	`code` and **bold** are what they are in Markdown
package catalogue

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

//go:embed */*.txt
var files embed.FS

// Catalogue is the sentences of one language, by ID.
type Catalogue map[string]string

// Load returns the catalogue of a language, such as "en". It is empty if there is no such language.
func Load(language string) Catalogue {
	c := Catalogue{}
	names, _ := fs.Glob(files, language+"/*.txt")
	for _, name := range names {
		text, _ := files.ReadFile(name) // embedded files cannot fail
		for line := range strings.Lines(string(text)) {
			if id, sentence, ok := strings.Cut(strings.TrimSpace(line), " = "); ok && id[0] != '#' {
				c[id] = sentence
			}
		}
	}
	return c
}

// Missing marks a sentence or an argument that the catalogue was asked for and lacks.
const Missing = "⟦"

// HTML returns a sentence as markup.
func (c Catalogue) HTML(s view.Sentence) html.HTML { return html.HTML(c.format(s, true)) }

// Text returns a sentence as plain text.
func (c Catalogue) Text(s view.Sentence) string { return c.format(s, false) }

func (c Catalogue) format(s view.Sentence, markup bool) string {
	template, ok := c[s.ID]
	if !ok {
		template = Missing + s.ID + "⟧"
	}
	return expand(template, markup, func(placeholder string) string { return argument(placeholder, s.Args) })
}

// Markup returns text that has `code` and **bold** in it, but no arguments, as markup.
func Markup(text string) html.HTML {
	return html.HTML(expand(text, true, func(placeholder string) string { return "{" + placeholder + "}" }))
}

func expand(template string, markup bool, fill func(placeholder string) string) string {
	var b strings.Builder
	write := func(text string) {
		if markup {
			text = string(html.Text(text))
		}
		b.WriteString(text)
	}
	open := map[string]bool{}
	toggle := func(tag string) {
		if open[tag] = !open[tag]; markup && open[tag] {
			b.WriteString("<" + tag + ">")
		} else if markup {
			b.WriteString("</" + tag + ">")
		}
	}
	for {
		at := strings.IndexAny(template, "{`*")
		if at < 0 {
			write(template)
			return b.String()
		}
		write(template[:at])
		template = template[at:]
		if placeholder, rest, closed := strings.Cut(template[1:], "}"); template[0] == '{' && closed {
			write(fill(placeholder))
			template = rest
		} else if template[0] == '`' {
			toggle("code")
			template = template[1:]
		} else if strings.HasPrefix(template, "**") && !open["code"] {
			toggle("strong")
			template = template[2:]
		} else {
			write(template[:1])
			template = template[1:]
		}
	}
}

func argument(placeholder string, args map[string]string) string {
	words := strings.Split(placeholder, "|")
	name, form, _ := strings.Cut(words[0], ":")
	value, ok := args[name]
	if !ok {
		return Missing + name + "⟧"
	}
	n, _ := strconv.ParseInt(value, 10, 64)
	switch {
	case len(words) == 3 && n == 1:
		return "1 " + words[1]
	case len(words) == 3:
		return Number(n) + " " + words[2]
	case form == "n":
		return Number(n)
	case form == "bytes":
		return Size(n)
	}
	return value
}

// Number returns n with commas between its thousands.
func Number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Size returns a number of bytes: exactly up to 9,999, and rounded above.
func Size(bytes int64) string {
	switch {
	case bytes < 10_000:
		return Number(bytes) + " B"
	case bytes < 1<<20:
		return strconv.FormatFloat(float64(bytes)/(1<<10), 'f', 1, 64) + " KB"
	}
	return strconv.FormatFloat(float64(bytes)/(1<<20), 'f', 1, 64) + " MB"
}
