package inspect

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/types"
)

// process is code that has a JVM of its own on a cluster: the driver, or one kind of task.
type process struct {
	class  *types.Class
	mapper bool
	uses   map[*types.Field]*use
	fields []*types.Field // the keys of uses, in the order of the code
}

// use is what a process does to a static field, apart from initializing its class.
type use struct {
	read     types.Node // the first place, in unit
	unit     *types.Unit
	changes  bool
	prepares bool // it assigns or fills the field, so what it reads may be its own
	counts   bool // it adds to the field, as with ++
}

// tasks returns the classes that Hadoop makes in a task, each with whether it is a mapper.
func (in *inspection) tasks() (tasks []*process) {
	for _, class := range in.classes {
		if kind := taskKind(class); kind != "" {
			tasks = append(tasks, &process{class: class, mapper: kind == "Mapper"})
		}
	}
	return tasks
}

func taskKind(class *types.Class) string {
	if strings.HasPrefix(class.Name, "org.apache.hadoop.") &&
		slices.Contains([]string{"Mapper", "Reducer", "Partitioner", "RawComparator", "RecordReader", "RecordWriter"}, class.Simple) {
		return class.Simple
	}
	for _, super := range class.Supertypes() {
		if kind := taskKind(types.ClassOf(super)); kind != "" {
			return kind
		}
	}
	return ""
}

// findSharedStatics names each static field that carries a value from one process to another.
func (in *inspection) findSharedStatics() {
	driver := &process{class: in.driver}
	all := append([]*process{driver}, in.tasks()...)
	driver.follow(in.driver.MethodsNamed("main"))
	for _, task := range all[1:] {
		task.follow(instanceMethods(task.class))
	}
	named := map[*types.Field]bool{}
	for _, reader := range all {
		for _, field := range reader.fields {
			own := reader.uses[field]
			if own.read == nil || named[field] {
				continue
			}
			name := field.Class.Simple + "." + field.Name
			writer := slices.IndexFunc(all, func(p *process) bool { return p != reader && p.uses[field] != nil && p.uses[field].changes })
			if writer >= 0 && (reader == driver || !own.prepares) {
				named[field] = true
				in.caution(own.unit, own.read, "export.static", "field", name, "writer", all[writer].name(driver), "reader", reader.name(driver))
			} else if reader.mapper && own.counts && !own.prepares {
				named[field] = true
				in.caution(own.unit, own.read, "export.static.count", "field", name)
			}
		}
	}
}

func (p *process) name(driver *process) string {
	if p == driver {
		return p.class.Simple + ".main"
	}
	return p.class.Name[strings.LastIndexAny(p.class.Name, ".$")+1:]
}

// instanceMethods returns those that a class has of the user's, its constructors included.
func instanceMethods(class *types.Class) (methods []*types.Method) {
	for ; class != nil && class.Unit.User(); class = class.Superclass() {
		for _, m := range class.Methods() {
			if !m.Static() {
				methods = append(methods, m)
			}
		}
	}
	return methods
}

// follow notes the uses in some methods and in all that they may call. Any method of an object
// that they make may be called.
func (p *process) follow(methods []*types.Method) {
	p.uses = map[*types.Field]*use{}
	seen := map[*types.Method]bool{}
	for i := 0; i < len(methods); i++ {
		m := methods[i]
		if seen[m] || !m.Class.Unit.User() || m.Body() == nil {
			continue
		}
		seen[m] = true
		code := []*types.Block{m.Body().Block}
		if m.Name == "<init>" {
			code = append(code, m.Class.Initializer(false))
		}
		p.note(m.Class.Unit, code)
		walk(code, func(n types.Node) {
			switch n := n.(type) {
			case *types.Call:
				methods = append(methods, n.Method)
			case *types.New:
				if class := n.Method.Class; taskKind(class) == "" {
					methods = append(methods, instanceMethods(class)...)
				}
			}
		})
	}
}

func (p *process) note(unit *types.Unit, code []*types.Block) {
	written := map[types.Node]bool{}
	walk(code, func(n types.Node) {
		switch n := n.(type) {
		case *types.Assign:
			if ref := staticIn(n.X); ref != nil {
				u := p.use(ref.Field)
				u.changes, written[ref] = true, n.Old == nil
				u.prepares, u.counts = u.prepares || n.Old == nil, u.counts || n.Old != nil
			}
		case *types.Call:
			if ref := staticIn(n.X); ref != nil && fills(n.Method) {
				u := p.use(ref.Field)
				u.changes, u.prepares, written[ref] = true, true, true
			}
		case *types.FieldRef:
			if staticIn(n) == n && !written[n] && p.use(n.Field).read == nil {
				p.uses[n.Field].read, p.uses[n.Field].unit = n, unit
			}
		}
	})
}

func (p *process) use(field *types.Field) *use {
	if p.uses[field] == nil {
		p.uses[field], p.fields = &use{}, append(p.fields, field)
	}
	return p.uses[field]
}

// staticIn returns the user's static field that x is, or is a part of, or nil.
func staticIn(x types.Expr) *types.FieldRef {
	switch x := x.(type) {
	case *types.FieldRef:
		if !x.Field.Static() {
			return staticIn(x.X)
		} else if x.Field.Class.Unit.User() {
			return x
		}
	case *types.Index:
		return staticIn(x.X)
	case *types.Convert:
		return staticIn(x.X)
	}
	return nil
}

// fills reports whether a method puts something into its object, going by its name.
func fills(m *types.Method) bool {
	return m.Class.Simple != "BigDecimal" && m.Class.Simple != "BigInteger" &&
		slices.ContainsFunc([]string{"add", "append", "increment", "load", "merge", "offer", "push", "put", "set"}, func(verb string) bool {
			return strings.HasPrefix(m.Name, verb)
		})
}
