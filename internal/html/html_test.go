package html_test

import (
	"errors"
	stdhtml "html"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/html"
)

func TestF(t *testing.T) {
	type name string
	for _, test := range []struct{ got, want html.HTML }{
		{html.F(`<b title="%v">%v</b>`, `"'`, "<i>&"), `<b title="&#34;&#39;">&lt;i&gt;&amp;</b>`},
		{html.F(`%v%v`, html.HTML("<hr>"), 7), `<hr>7`},
		{html.F(`%v %v`, name("<a>"), errors.New("<b>")), `&lt;a&gt; &lt;b&gt;`},
		{html.F(`%v and %v are 100%`, "%v", "x"), `%v and x are 100%`},
		{html.If(true, "<a>") + html.If(false, "<b>"), `<a>`},
		{html.Each([]string{"<", "b"}, func(i int, s string) html.HTML { return html.F("%v%v", i, s) }), `0&lt;1b`},
	} {
		if got := strings.ReplaceAll(string(test.got), "&quot;", "&#34;"); got != string(test.want) {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("<script>alert('a' & \"b\")</script>\r\n&amp;")
	f.Fuzz(func(t *testing.T, text string) {
		markup := string(html.Text(text))
		if strings.ContainsAny(markup, "<>\"'\r") || stdhtml.UnescapeString(markup) != text {
			t.Errorf("%q became %q", text, markup)
		}
	})
}
