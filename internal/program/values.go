package program

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/internal/view"
)

// How much of a value is shown, in bytes.
const (
	briefBytes = 96
	varBytes   = 240
	hexBytes   = 16
)

// goVar describes a value that the engine holds.
func goVar(name, path string, value any) view.Var {
	v := view.Var{Name: name, Path: path}
	if w, ok := value.(engine.Writable); ok {
		v.Type = SimpleName(w.Class().Name)
	}
	switch value := value.(type) {
	case nil:
		v.Value = "null"
	case *writable.Text:
		v.Value = `"` + Visible(value.Bytes(), varBytes) + `"`
		if tail := value.Tail(); len(tail) > 0 && tail[0] != 0 {
			v.Used, v.Capacity, v.Tail = value.Len(), value.Len()+len(tail), Visible(tail, hexBytes)
		}
	case *writable.Bytes:
		v.Value, v.Tail = Hex(value.Bytes()), Hex(value.Tail())
		v.Used, v.Capacity = value.Len(), value.Len()+len(value.Tail())
	case engine.Writable:
		v.Value = brief(value)
	default:
		v.Value = fmt.Sprint(value)
	}
	return v
}

// brief returns a few words for one of the engine's own Writables.
func brief(w engine.Writable) string {
	switch w := w.(type) {
	case nil:
		return "null"
	case *writable.Text:
		return briefText(w.Bytes())
	case *writable.Bytes:
		return briefSize(w.Len())
	}
	text, _ := w.AppendText(nil)
	return Visible(text, briefBytes)
}

// briefText keeps the end of a file's path, which is the part that differs.
func briefText(text []byte) string {
	if shown := Visible(text, 4*briefBytes); strings.HasPrefix(shown, "file:/") {
		return "…" + shown[strings.LastIndexByte(shown, '/'):]
	}
	if len(text) == 0 {
		return `""`
	}
	return Visible(text, briefBytes)
}

func briefSize(n int) string { return strconv.Itoa(n) + " B" }

// BriefSerialized is Process.Brief for an object's bytes.
func BriefSerialized(p Program, class string, data []byte) string {
	switch builtin := writable.Builtin(class); builtin {
	case nil:
		return p.Brief(class, data)
	case writable.TextClass:
		return briefText(data[writable.VLongSizeOf(data[0]):])
	case writable.BytesClass:
		return briefSize(len(data) - 4)
	default:
		w, _ := builtin.Decode(data) // the engine wrote it
		return brief(w)
	}
}

// Visible returns about the first limit bytes as one line of text. Control characters become
// pictures of themselves, and what is not UTF-8 becomes U+FFFD.
func Visible(data []byte, limit int) string {
	var text strings.Builder
	for at := 0; at < len(data); {
		if at >= limit {
			return text.String() + "…"
		}
		r, size := utf8.DecodeRune(data[at:])
		switch at += size; {
		case r == '\n':
			r = '↵'
		case r == '\t':
			r = '⇥'
		case r == '\r': // few fonts have its picture
			text.WriteString(`\r`)
			continue
		case r < ' ':
			r += '␀'
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff':
			r = '·'
		}
		text.WriteRune(r)
	}
	return text.String()
}

// Hex returns the first few bytes in hexadecimal.
func Hex(data []byte) string {
	if len(data) > hexBytes {
		return fmt.Sprintf("% x…", data[:hexBytes])
	}
	return fmt.Sprintf("% x", data)
}

// SimpleName returns a binary class name without its package, and with dots for its nesting.
func SimpleName(class string) string {
	return strings.ReplaceAll(class[strings.LastIndexByte(class, '.')+1:], "$", ".")
}
