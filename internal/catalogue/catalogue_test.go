package catalogue_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/view"
)

func TestSentences(t *testing.T) {
	for _, test := range []struct{ template, arg, text, markup string }{
		{"`{a}` is **{a}**", "<`x`> {a}", "<`x`> {a} is <`x`> {a}", "<code>&lt;`x`&gt; {a}</code> is <strong>&lt;`x`&gt; {a}</strong>"},
		{"`a ** b` < 2 * 3 {", "", "a ** b < 2 * 3 {", "<code>a ** b</code> &lt; 2 * 3 {"},
		{"{a|file|files}", "1", "1 file", ""},
		{"{a|file|files}", "0", "0 files", ""},
		{"{a|file|files}", "1000", "1,000 files", ""},
		{"{a:n}", "-123456", "-123,456", ""},
		{"{a:n}", "999", "999", ""},
		{"{a:bytes}", "9999", "9,999 B", ""},
		{"{a:bytes}", "10000", "9.8 KB", ""},
		{"{a:bytes}", "1048576", "1.0 MB", ""},
		{"{b}", "", catalogue.Missing + "b⟧", ""},
	} {
		c, sentence := catalogue.Catalogue{"id": test.template}, view.Say("id", "a", test.arg)
		if got := c.Text(sentence); got != test.text {
			t.Errorf("%q as text: got %q, want %q", test.template, got, test.text)
		}
		if got := string(c.HTML(sentence)); test.markup != "" && got != test.markup {
			t.Errorf("%q as markup: got %q, want %q", test.template, got, test.markup)
		}
	}
	if got := catalogue.Load("en").Text(view.Say("no.such.id")); !strings.HasPrefix(got, catalogue.Missing) {
		t.Errorf("a sentence that is missing is %q", got)
	}
}

var placeholder = regexp.MustCompile(`\{([a-zA-Z]+)`)

func arguments(sentence string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestChineseSaysAllThatEnglishDoes(t *testing.T) {
	english, chinese := catalogue.Load("en"), catalogue.Load("zh")
	both := maps.Clone(english)
	maps.Copy(both, chinese)
	for _, id := range slices.Sorted(maps.Keys(both)) {
		en, zh := english[id], chinese[id]
		if en == "" || zh == "" || !slices.Equal(arguments(en), arguments(zh)) {
			t.Errorf("%s is %q in English, and %q in Chinese", id, en, zh)
		}
		if strings.Count(en, "`")%2 != 0 || strings.Count(zh, "`")%2 != 0 {
			t.Errorf("%s has code that is not closed", id)
		}
	}
}
