package hints

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// checkOverrides finds a method that was meant to override one of Hadoop's, when Hadoop's own runs.
func checkOverrides(w *Watcher) {
	w.taps = append(w.taps, func(base *vm.Method) func([]vm.Value) {
		if base.Class.Name != newPackage+"Mapper" && base.Class.Name != newPackage+"Reducer" ||
			!slices.Contains([]string{"map", "reduce", "setup", "cleanup"}, base.Name) {
			return nil
		}
		judged := map[*vm.Class]bool{}
		return func(args []vm.Value) {
			class := args[0].R.Class()
			if source := sourceOf(class); source != nil && !judged[class] && class.Override(base) == base {
				judged[class] = true
				defer w.lockTypes()()
				w.reportNearMiss(source, base)
			}
		}
	})
}

func (w *Watcher) reportNearMiss(class *types.Class, base *vm.Method) {
	for ; class.Unit.User(); class = class.Superclass() {
		for _, method := range class.Methods() {
			if method.Decl == nil || !resembles(method, base) || isCalled(method) {
				continue
			}
			kind := "override-missed"
			if len(base.Params) == 1 {
				kind += ".hook"
			}
			var params []string
			for _, param := range method.Signature().Params {
				if name := param.String(); types.ErasedName(param) == base.Class.Name+"$Context" {
					params = append(params, "Context")
				} else {
					params = append(params, name)
				}
			}
			w.report(kind, rangeOf(class.Unit, method.Span), "name", base.Name, "base", simple(base.Class.Name),
				"got", method.Name+"("+strings.Join(params, ", ")+")", "want", signatureFor(class, base))
		}
	}
}

// resembles reports whether a method has the name of Hadoop's but for case, or its shape under another name.
func resembles(method *types.Method, base *vm.Method) bool {
	params := method.Signature().Params
	takesContext := len(params) == len(base.Params) && strings.HasSuffix(types.ErasedName(params[len(params)-1]), "Context")
	return method.Name != types.Constructor &&
		(strings.EqualFold(method.Name, base.Name) || takesContext && len(params) == 3 || base.Name == "cleanup" && method.Name == "close" && takesContext)
}

// isCalled reports whether the file that declares a method calls it, which makes it a helper.
func isCalled(method *types.Method) bool {
	for classes := slices.Clone(method.Class.Unit.Classes); len(classes) > 0; classes = append(classes[1:], classes[0].Nested...) {
		for _, block := range classes[0].Code() {
			if has(block, func(call *types.Call) bool { return call.Method == method }) {
				return true
			}
		}
	}
	return false
}

// signatureFor returns Hadoop's method with the types that a class gives it.
func signatureFor(class *types.Class, base *vm.Method) string {
	key, value := "Object", "Object"
	if args := class.Supertypes()[0].Args; len(args) == 4 {
		key, value = args[0].String(), args[1].String()
	}
	switch base.Name {
	case "map":
		return "map(" + key + ", " + value + ", Context)"
	case "reduce":
		return "reduce(" + key + ", Iterable<" + value + ">, Context)"
	}
	return base.Name + "(Context)"
}
