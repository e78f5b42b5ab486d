package hints

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

// Levels gives the level of every hint.
var Levels = map[string]view.HintLevel{
	"output-exists": view.HintError, "input-missing": view.HintError, "input-subfolder": view.HintError,
	"map-output-type": view.HintError, "map-input-type": view.HintError, "reduce-input-type": view.HintError,
	"no-default-constructor": view.HintError, "wrong-import": view.HintError, "illegal-partition": view.HintError,
	"combiner-types": view.HintError, "bad-record": view.HintError, "reader-never-ends": view.HintError,

	"bytes-padding": view.HintWarning, "values-twice": view.HintWarning, "reused-value": view.HintWarning,
	"override-missed": view.HintWarning, "combiner-changes-result": view.HintWarning, "value-order": view.HintWarning,
	"unstable-hash": view.HintWarning, "writable-mismatch": view.HintWarning, "no-tostring": view.HintWarning,
	"conf-after-job": view.HintWarning, "writer-not-closed": view.HintWarning, "shared-static": view.HintWarning,
	"not-utf8": view.HintWarning,

	"hidden-file": view.HintNote, "partitioner-unused": view.HintNote, "text-number-order": view.HintNote,
}

// newHint returns a hint. Its kind is an ID, perhaps with a dot and a variant; the catalogue holds
// "hint.KIND" and "fix.KIND". The arguments are name, value, name, value.
func newHint(kind string, at view.Range, args ...string) view.Hint {
	id, _, _ := strings.Cut(kind, ".")
	return view.Hint{ID: id, Level: Levels[id], Range: at, Say: view.Say("hint."+kind, args...), Fix: view.Say("fix."+kind, args...)}
}

// hintNow is newHint at the current step.
func (w *Watcher) hintNow(kind string, at view.Range, args ...string) view.Hint {
	hint := newHint(kind, at, args...)
	hint.Counts = w.runner.Trace.Counts()
	return hint
}

// report adds a hint at the current step.
func (w *Watcher) report(kind string, at view.Range, args ...string) {
	w.add(w.hintNow(kind, at, args...))
}

// add keeps the first hint of each ID at each place.
func (w *Watcher) add(hint view.Hint) {
	kin := slices.DeleteFunc(slices.Clone(w.hints), func(h view.Hint) bool { return h.ID != hint.ID })
	if len(kin) < mostOfAKind && !slices.ContainsFunc(kin, func(h view.Hint) bool { return h.Range == hint.Range }) {
		w.hints = append(w.hints, hint)
	}
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// quote returns the start of some data, on one line.
func quote(data []byte) string { return cmp.Or(program.Visible(data, 60), `""`) }

// list joins the first few items.
func list(items []string) string {
	const most = 6
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}

// simple returns a class's name without its package.
func simple(class string) string { return program.SimpleName(class) }
