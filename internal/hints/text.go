package hints

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// checkPadding finds getBytes() used whole, when the array is longer than the value.
func checkPadding(w *Watcher) {
	judged := map[vm.Location]bool{}
	see := func(args []vm.Value) {
		value := hadoop.ValueOf(args[0].R).(interface {
			Len() int
			Tail() []byte
		})
		caller, ok := w.userCaller()
		if len(value.Tail()) == 0 || !ok || judged[caller.Location] {
			return
		}
		judged[caller.Location] = true
		defer w.lockTypes()()
		body := codeAt(caller.Location)
		if call := body.wholeArrayAt(caller.Line); call != nil {
			kind, tail := "bytes-padding", value.Tail()
			if _, isText := value.(*writable.Text); isText {
				kind += ".text"
			}
			w.report(kind, rangeOf(body.unit, call.Span), "length", itoa(value.Len()), "capacity", itoa(value.Len()+len(tail)), "tail", quote(tail))
		}
	}
	w.onCall(writable.TextClass.Name, "getBytes()", see)
	w.onCall(writable.BytesClass.Name, "getBytes()", see)
}

// wholeArrayAt returns the call of getBytes on a line, if the method takes its result for the value.
func (c code) wholeArrayAt(line int) *types.Call {
	isHadoops := func(call *types.Call, name string) bool {
		return call.Method.Name == name && slices.Contains([]string{"Text", "BytesWritable", "BinaryComparable"}, call.Method.Class.Simple)
	}
	careful := has(c.Block, func(call *types.Call) bool { return isHadoops(call, "getLength") })
	for _, call := range all[*types.Call](c.Block) {
		if isHadoops(call, "getBytes") && c.covers(call, line) && c.usesWhole(call, careful) {
			return call
		}
	}
	return nil
}

// usesWhole reports whether an array is measured, looped over, or passed on with no length after it.
// In a method that is careful enough to ask for the length, only a library's use of it is sure to be wrong.
func (c code) usesWhole(array types.Expr, careful bool) bool {
	var holders []any
	for _, s := range storesIn(c.Block) {
		if s.value == array && s.variable != nil {
			holders = append(holders, s.variable)
		}
	}
	is := func(x types.Expr) bool { return bare(x) == array || slices.Contains(holders, variableOf(x)) }
	return has(c.Block, func(n types.Node) bool {
		switch n := n.(type) {
		case *types.Length:
			return is(n.X) && !careful
		case *types.ForEach:
			return is(n.X) && !careful
		}
		call := invocationOf(n)
		if call == nil || careful && (call.Method.Class.Unit.User() || call.Method.Class.Simple == "ByteBuffer") {
			return false
		}
		i := slices.IndexFunc(call.Args, is)
		return i >= 0 && (i+1 == len(call.Args) || types.KindOf(call.Args[i+1].Type()) != vm.KindInt)
	})
}

// checkEncoding finds the first bytes in a task that are made a String and are not UTF-8.
func checkEncoding(w *Watcher) {
	w.m.Host.Malformed = func(text []byte) {
		task := w.task()
		if task == nil {
			return
		}
		w.m.Host.Malformed = nil
		start := 0
		for r, size := utf8.DecodeRune(text); size > 1 || size == 1 && r != utf8.RuneError; r, size = utf8.DecodeRune(text[start:]) {
			start += size
		}
		kind, file := "not-utf8.other", ""
		if task.ID.Kind == engine.MapKind {
			if file = inputformat.PathNow(task.Run.Maps[task.ID.Number]); file != "" {
				kind = "not-utf8"
			}
		}
		hint := w.hintNow(kind, w.here(), "file", w.short(file), "bytes", fmt.Sprintf("% X", text[start:min(len(text), start+4)]), "text", quote(text))
		hint.DataFile = file
		w.add(hint)
	}
}
