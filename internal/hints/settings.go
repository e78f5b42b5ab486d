package hints

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	configurationClass = "org.apache.hadoop.conf.Configuration"
	setKey             = "set(java.lang.String,java.lang.String)"
)

// onSet shows see each property that the driver sets, itself or through a method such as setMapperClass.
func (w *Watcher) onSet(see func(conf *vm.Object, name, value string)) {
	w.onCall(configurationClass, setKey, func(args []vm.Value) {
		if w.task() == nil && args[1].R != nil && args[2].R != nil {
			see(args[0].R, engine.CurrentName(args[1].Str()), args[2].Str())
		}
	})
}

func noteProperties(w *Watcher) {
	w.setAt = map[string]view.Range{}
	w.onSet(func(_ *vm.Object, name, _ string) { w.setAt[name] = w.here() })
}

// setting is a property that the driver has set on a Configuration, and that no Job has copied since.
type setting struct {
	conf        *vm.Object
	name, value string
	at          view.Range
}

// enginePrefixes begin the properties that matter although no Java reads them.
var enginePrefixes = []string{"mapreduce.input.", "mapreduce.output.", "mapreduce.job.reduces", "mapreduce.map.output.", "textinputformat."}

// checkLateSettings finds a property that a job needs, and that was set on a Configuration which it does not see.
func checkLateSettings(w *Watcher) {
	var uncopied, missed []setting
	copiedAt, source, owned := map[*vm.Object]view.Range{}, map[*vm.Object]*vm.Object{}, map[*vm.Object]bool{}
	var submitted *vm.Object // the Configuration that the running job was made from
	report := func(s setting, has string) {
		kind := "conf-after-job"
		if s.conf != submitted {
			kind += ".other"
		}
		w.report(kind, s.at, "name", s.name, "value", quote([]byte(s.value)), "has", has, "job", place(copiedAt[submitted]))
	}
	w.onSet(func(conf *vm.Object, name, value string) {
		uncopied = slices.DeleteFunc(uncopied, func(s setting) bool { return s.conf == conf && s.name == name })
		uncopied = append(uncopied, setting{conf, name, value, w.here()})
	})
	w.onCall(newPackage+"Job", "<init>("+configurationClass+")", func(args []vm.Value) {
		source[args[0].R], copiedAt[args[1].R] = args[1].R, w.here()
		uncopied = slices.DeleteFunc(uncopied, func(s setting) bool { return s.conf == args[1].R })
	})
	w.onCall(newPackage+"Job", "submit()", func(args []vm.Value) {
		for job := range source {
			owned[job.Field("conf").R] = true
		}
		submitted = source[args[0].R]
		delete(source, args[0].R)
		uncopied = slices.DeleteFunc(uncopied, func(s setting) bool { return owned[s.conf] })
	})
	w.onSubmit = append(w.onSubmit, func(job *engine.JobRun, _ error) {
		missed = nil
		for _, s := range uncopied {
			has, known := job.Job.Conf.Raw(s.name)
			if _, given := copiedAt[s.conf]; has == s.value || s.conf != submitted && (given || known || s.conf.Class().Name != configurationClass) {
				continue
			}
			if s.conf == submitted && slices.ContainsFunc(enginePrefixes, func(prefix string) bool { return strings.HasPrefix(s.name, prefix) }) {
				report(s, orNull(has, known))
			}
			missed = append(missed, s)
		}
	})
	w.onCall(configurationClass, "get(java.lang.String)", func(args []vm.Value) {
		for _, s := range missed {
			if task := w.task(); task != nil && args[1].R != nil && args[1].Str() == s.name {
				report(s, orNull(task.Conf.Raw(s.name)))
			}
		}
	})
}

func orNull(value string, known bool) string {
	if !known {
		return "null"
	}
	return quote([]byte(value))
}
