package program

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/vm"
)

// Nothing here or in java_values.go runs Java, not even toString: that could change the run.

const (
	framesShown   = 24 // the innermost, of a deep recursion
	childrenShown = 100
)

func (p *javaProcess) Frames(open Open) (frames []Frame) {
	inDriver := false
	for frame := range p.run.Machine().Frames() {
		method := frame.Method
		inDriver = inDriver || hadoop.RunsJob(method)
		if method.Class.User && (method.Flags|method.Class.Flags)&vm.Hidden == 0 && frame.Line > 0 && !isBridge(method) {
			if len(frames) == framesShown {
				break
			}
			frames = append(frames, p.frame(frame, open))
		}
		if frame.FromGo && !inDriver && len(frames) > 0 {
			frames[len(frames)-1].FromEngine = true
		}
	}
	slices.Reverse(frames)
	return frames
}

func isBridge(method *vm.Method) bool {
	return method.Flags&vm.Synthetic != 0 && !strings.HasPrefix(method.Name, "lambda$")
}

// frame lists a call's locals, then the fields of its object, then its class's statics.
// Hadoop's context comes last, since it has little to show.
func (p *javaProcess) frame(from vm.Frame, open Open) Frame {
	class := from.Method.Class
	frame := Frame{Traced: hadoop.FrameOf(from.Method)}
	frame.Name, frame.Location, frame.Java = SimpleName(class.Name)+"."+from.Method.Name, locate(from.Location), true
	var fields, contexts []view.Var
	for _, local := range from.Locals() {
		if local.Name == "this" && local.Value.R != nil {
			frame.This, fields = local.Value.R.Serial(), p.ownFields(local.Value.R, open)
		} else if v := p.javaVar(local.Name, frame.Name+"/"+local.Name, local.Kind, local.Value, open); isContext(local.Value.R) {
			contexts = append(contexts, v)
		} else {
			frame.Vars = append(frame.Vars, v)
		}
	}
	for i, field := range fields {
		if slices.ContainsFunc(frame.Vars, func(local view.Var) bool { return local.Name == field.Name }) {
			fields[i].Name = "this." + field.Name
		}
	}
	frame.Vars = append(frame.Vars, fields...)
	for _, field := range class.Fields {
		if field.Flags&(vm.Static|vm.Synthetic|vm.Enum) != vm.Static || field.Const != nil {
			continue
		}
		if value, ok := p.run.Machine().Peek(field); ok {
			frame.Vars = append(frame.Vars, p.javaVar("static "+field.Name, class.Name+"."+field.Name, field.Kind, value, open))
		}
	}
	frame.Vars = append(frame.Vars, contexts...)
	return frame
}

func isContext(o *vm.Object) bool {
	return o != nil && !o.Class().User && strings.Contains(o.Class().Name, "Context")
}

// ownFields returns the fields that the user declared, under paths that do not depend on who holds the object.
func (p *javaProcess) ownFields(o *vm.Object, open Open) (vars []view.Var) {
	for _, field := range fieldsOf(o) {
		if field.Class.User {
			vars = append(vars, p.javaVar(field.Name, o.Class().Name+"#"+field.Name, field.Kind, o.Get(field), open))
		}
	}
	return vars
}

func fieldsOf(o *vm.Object) []*vm.Field {
	return slices.DeleteFunc(slices.Clone(o.Class().InstanceFields()), func(f *vm.Field) bool {
		return f.Flags&vm.Synthetic != 0 || o.Class().User && !f.Class.User
	})
}

func (p *javaProcess) Scope(layer any, path string, open Open) view.Scope {
	if o := hadoop.ObjectOf(layer); o != nil && o.Class().User {
		return view.Scope{Name: SimpleName(o.Class().Name), ID: o.Serial(), Vars: p.ownFields(o, open)}
	}
	return goScope(p, layer, path, open)
}

func (p *javaProcess) Var(name, path string, value any, open Open) view.Var {
	if o := hadoop.ObjectOf(value); o != nil {
		return p.javaVar(name, path, vm.KindRef, vm.Ref(o), open)
	}
	return goVar(name, path, value)
}

func (*javaProcess) Brief(w engine.Writable) string { return Brief(w) }

// Brief returns a few words for a key or a value, without running any Java.
func Brief(w engine.Writable) string {
	if o := hadoop.ObjectOf(w); o != nil {
		return BriefObject(o)
	}
	return brief(w)
}

func (p *javaProcess) javaVar(name, path string, kind vm.Kind, value vm.Value, open Open) view.Var {
	o := value.R
	if kind != vm.KindRef || o == nil || o.IsString() || o.Class().Boxes != vm.KindVoid {
		return view.Var{Name: name, Path: path, Value: summary(kind, value, 0)}
	}
	v := view.Var{Name: name, Path: path}
	if w := hadoop.ValueOf(o); w != nil && !o.Class().User {
		v = goVar(name, path, w)
	} else {
		v.Value, v.Parent = summary(kind, value, 1), hasChildren(o)
	}
	if v.Type = SimpleName(o.Class().Name); o.Serial() < vm.FirstSharedSerial { // a constant's long number says nothing
		v.ID = o.Serial()
	}
	if size, ok := sizeOf(o); ok {
		v.Type += " (" + strconv.Itoa(size) + ")"
	}
	if v.Parent && open[path] {
		for label, child := range children(o) {
			if len(v.Children) == childrenShown {
				v.Children = append(v.Children, view.Var{Name: "…", Path: path + ".…"})
				break
			}
			v.Children = append(v.Children, p.javaVar(label, path+"."+label+"@"+strconv.Itoa(len(v.Children)), child.kind, child.value, open))
		}
	}
	return v
}
