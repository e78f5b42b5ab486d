package hints

import (
	"slices"

	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/jdk/util"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// checkReuse finds a key or a value that the program still holds when Hadoop refills it. The typed
// program says where to look, and the run whether the very object is there.
func checkReuse(w *Watcher) {
	r := &reuse{Watcher: w, keeps: map[*vm.Method][]keep{}}
	w.taps = append(w.taps, func(method *vm.Method) func([]vm.Value) {
		if !slices.ContainsFunc(r.keepsOf(method), func(k keep) bool { return k.param > 0 }) {
			return nil
		}
		return r.called(method)
	})
	w.onCall(iteratorClass, "next()", r.nextValue)
}

type reuse struct {
	*Watcher
	keeps map[*vm.Method][]keep
}

func (r *reuse) keepsOf(method *vm.Method) []keep {
	source, ok := method.Source.(*types.Method)
	if !ok || !method.Class.User || method.Flags&(vm.Static|vm.Synthetic|vm.Abstract) != 0 || len(method.Params) < 3 ||
		method.Name != "map" && method.Name != "reduce" {
		return nil
	}
	if _, known := r.keeps[method]; !known {
		defer r.lockTypes()()
		r.keeps[method] = findKeeps(source)
	}
	return r.keeps[method]
}

// called looks, as map or reduce begins, for its arguments among what the call before has kept.
func (r *reuse) called(method *vm.Method) func([]vm.Value) {
	var last [3]*vm.Object
	var was [3]string
	return func(args []vm.Value) {
		for _, k := range r.keepsOf(method) {
			if k.param == 0 {
				continue
			}
			if o := args[k.param].R; o != nil && o == last[k.param] && program.BriefObject(o) != was[k.param] {
				r.lookFor(o, k, r.frames(1)[0], args[0].R, was[k.param])
			}
		}
		for i := 1; i < len(last); i++ {
			last[i], was[i] = args[i].R, program.BriefObject(args[i].R)
		}
	}
}

// nextValue looks for the value object just before it is refilled within a group.
func (r *reuse) nextValue(args []vm.Value) {
	value := hadoop.AboutToRefill(args[0].R)
	if value == nil {
		return
	}
	for _, frame := range r.frames(4) {
		for _, k := range r.keepsOf(frame.Method) {
			if k.param == 0 {
				r.lookFor(value, k, frame, frame.Locals()[0].Value.R, program.BriefObject(value))
			}
		}
	}
}

func (r *reuse) lookFor(reused *vm.Object, k keep, frame vm.Frame, this *vm.Object, was string) {
	var holder vm.Value
	var name string
	switch variable := k.holder.(type) {
	case *types.Var:
		locals := frame.Locals()
		if i := slices.IndexFunc(locals, func(v vm.Variable) bool { return v.Name == variable.Name }); i >= 0 {
			holder, name = locals[i].Value, variable.Name
		}
	case *types.Field:
		name = variable.Name
		if field := r.m.Class(variable.Class.Name).Field(name); variable.Static() {
			holder, _ = r.m.Peek(field)
		} else if this.InstanceOf(field.Class) {
			holder = this.Get(field)
		}
	}
	const depth = 3
	if reaches(holder.R, reused, depth) {
		r.report("reused-value", k.at, "holder", name, "class", simple(reused.Class().Name), "was", was)
	}
}

// reaches reports whether an object is the target, or holds it among its first few parts.
func reaches(o, target *vm.Object, depth int) bool {
	if o == target || o == nil || depth == 0 {
		return o == target
	}
	const most = 32
	var parts []*vm.Object
	if contents, ok := util.Read(o); ok {
		for first, second := range contents.Items {
			if parts = append(parts, first, second); len(parts) >= most {
				break
			}
		}
	} else if elem := o.Class().Elem; elem != nil && elem.Kind == vm.KindRef {
		parts = o.Refs()[:min(o.Len(), most)]
	}
	for _, field := range o.Class().InstanceFields() {
		if field.Kind == vm.KindRef && field.Class.User && field.Flags&vm.Synthetic == 0 {
			parts = append(slices.Clip(parts), o.Get(field).R)
		}
	}
	return slices.ContainsFunc(parts, func(part *vm.Object) bool { return reaches(part, target, depth-1) })
}
