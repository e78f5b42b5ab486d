package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/view"
)

// reportHints prints hints, and writes them to the file that --hints names.
func (f *sourceFlags) reportHints(stderr io.Writer, hints []view.Hint) (err error) {
	file := &reportFile{name: f.hints}
	var english catalogue.Catalogue
	if len(hints) > 0 {
		english = catalogue.Load("en")
	}
	oneLine := func(text string) string { return strings.Map(harmless, strings.ReplaceAll(text, "\t", " ")) }
	for _, hint := range hints {
		place, say, fix := "", oneLine(english.Text(hint.Say)), oneLine(english.Text(hint.Fix))
		if hint.Line > 0 {
			place = fmt.Sprintf("%s:%d", oneLine(hint.File), hint.Line)
		}
		fmt.Fprintf(stderr, "%s\n  %s\n  Fix: %s\n", strings.TrimSpace(fmt.Sprintf("mrplay: %s [%s] %s", hint.Level, hint.ID, place)), say, fix)
		_, failed := fmt.Fprintf(file, "%s\t%s\t%s\t%s Fix: %s\n", hint.Level, hint.ID, place, say, fix)
		err = cmp.Or(err, failed)
	}
	return cmp.Or(err, file.Close())
}
