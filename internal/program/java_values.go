package program

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/mrplay/mrplay/engine/javatext"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/jdk/util"
	"github.com/mrplay/mrplay/java/vm"
)

const summaryItems = 6

type typed struct {
	kind  vm.Kind
	value vm.Value
}

func sizeOf(o *vm.Object) (int, bool) {
	if o.Class().Elem != nil {
		return o.Len(), true
	}
	contents, ok := util.Read(o)
	return contents.Size, ok
}

func hasChildren(o *vm.Object) bool {
	for range children(o) {
		return true
	}
	return false
}

// children yields an array's or a collection's elements, a map's values by key, or an object's fields.
// Of a library's own objects it shows nothing, since their fields are mrplay's and not Java's.
func children(o *vm.Object) iter.Seq2[string, typed] {
	return func(yield func(string, typed) bool) {
		contents, isCollection := util.Read(o)
		switch class := o.Class(); {
		case class.Elem != nil:
			for i := 0; i < o.Len() && yield(index(i), typed{class.Elem.Kind, o.Index(i)}); i++ {
			}
		case isCollection:
			i := 0
			for first, second := range contents.Items {
				label, item := index(i), first
				if i++; contents.IsMap {
					label, item = summary(vm.KindRef, vm.Ref(first), 1), second
				}
				if !yield(label, typed{vm.KindRef, vm.Ref(item)}) {
					return
				}
			}
		case class.User || holdsData(class):
			for _, field := range fieldsOf(o) {
				if !yield(field.Name, typed{field.Kind, o.Get(field)}) {
					return
				}
			}
		}
	}
}

// holdsData reports whether a library class is a plain holder, whose fields say what it holds.
func holdsData(class *vm.Class) bool {
	name := SimpleName(class.Name)
	return slices.ContainsFunc([]string{"Writable", "Split", "Entry", "Node", "Pair", "Optional"}, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

func index(i int) string { return "[" + strconv.Itoa(i) + "]" }

// summary returns a value on one line, going depth levels into objects.
func summary(kind vm.Kind, value vm.Value, depth int) string {
	switch o := value.R; {
	case kind != vm.KindRef:
		return primitive(kind, value)
	case o == nil:
		return "null"
	case o.Class().Boxes != vm.KindVoid:
		return primitive(o.Class().Boxes, o.Unbox())
	case o.IsString():
		return `"` + chars(o) + `"`
	}
	o := value.R
	if text, ok := plainText(o); ok {
		return text
	} else if depth < 0 {
		return SimpleName(o.Class().Name)
	}
	var items []string
	for label, child := range children(o) {
		if len(items) == summaryItems {
			items = append(items, "…")
			break
		}
		item := summary(child.kind, child.value, depth-1)
		if !strings.HasPrefix(label, "[") {
			item = label + "=" + item
		}
		items = append(items, item)
	}
	if contents, ok := util.Read(o); o.Class().Elem != nil || ok && !contents.IsMap {
		return "[" + strings.Join(items, ", ") + "]"
	} else if !ok && items == nil {
		return ""
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// Show returns a Java value on one line, without running any Java.
func Show(kind vm.Kind, value vm.Value) string {
	return Visible([]byte(summary(kind, value, 1)), briefBytes)
}

// plainText returns the text of an object that is one value: an enum constant, a Text, a path.
func plainText(o *vm.Object) (string, bool) {
	class := o.Class()
	if w := hadoop.ValueOf(o); w != nil {
		return brief(w), true
	} else if class.Name == "java.lang.Class" {
		return o.Mirrored().Name, true
	} else if text, ok := o.Data().(*vm.Builder); ok {
		return `"` + chars(text) + `"`, true
	}
	for ; class != nil; class = class.Super {
		if field, ok := textFields[class.Name]; ok {
			return strings.Trim(summary(vm.KindRef, o.Field(field), 0), `"`), true
		}
	}
	return "", false
}

// textFields names, for some library classes, the field that holds an object's text.
var textFields = map[string]string{
	"java.lang.Enum": "name", "java.lang.Throwable": "detailMessage", "java.io.File": "path", "java.net.URI": "text",
	"org.apache.hadoop.fs.Path": "path",
}

// BriefObject is Brief for a Java object, which may be null.
func BriefObject(o *vm.Object) string {
	if o == nil {
		return "null"
	}
	return Visible([]byte(briefObject(o)), briefBytes)
}

// briefObject leaves out the field names of a key or a value, to save room.
func briefObject(o *vm.Object) string {
	if o.IsString() {
		return chars(o)
	} else if _, plain := plainText(o); plain || !o.Class().User {
		return summary(vm.KindRef, vm.Ref(o), 1)
	}
	var values []string
	for _, child := range children(o) {
		values = append(values, strings.Trim(summary(child.kind, child.value, 0), `"`))
	}
	return "(" + strings.Join(values, ", ") + ")"
}

// chars returns the start of a String or a StringBuilder.
func chars(text interface {
	Len() int
	CharAt(int) uint16
}) string {
	units := make([]uint16, min(text.Len(), varBytes+1))
	for i := range units {
		units[i] = text.CharAt(i)
	}
	return Visible([]byte(string(utf16.Decode(units))), varBytes)
}

func primitive(kind vm.Kind, value vm.Value) string {
	switch kind {
	case vm.KindBoolean:
		return strconv.FormatBool(value.Bool())
	case vm.KindChar:
		return "'" + Visible([]byte(string(rune(value.Char()))), 4) + "'"
	case vm.KindFloat:
		return string(javatext.AppendFloat(nil, value.Float()))
	case vm.KindDouble:
		return string(javatext.AppendDouble(nil, value.Double()))
	}
	return strconv.FormatInt(value.Long(), 10)
}
