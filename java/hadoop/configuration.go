package hadoop

import (
	"encoding/xml"
	"errors"
	"io"
	"maps"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

const jobConfClass = "org.apache.hadoop.mapred.JobConf"

// settings is what a Configuration holds.
type settings struct {
	*engine.Conf
	explicit map[string]bool // the names that the program has set, which a resource does not override
}

func confOf(v vm.Value) *engine.Conf { return held[*settings](v).Conf }

// javaConf returns a JobConf over conf itself, not a copy.
func (r *Run) javaConf(conf *engine.Conf) *vm.Object {
	o := r.m.Alloc(r.m.Class(jobConfClass))
	o.Data().(*settings).Conf = conf
	return o
}

func (r *Run) newConf(defaults bool) *engine.Conf {
	conf := engine.EmptyConf()
	if defaults {
		conf = engine.NewConf(r.options.Properties)
	}
	conf.System = func(name string) (string, bool) {
		value, err := r.m.InvokeStatic("java.lang.System", "getProperty(java.lang.String)", r.m.Str(name))
		if err != nil || value.R == nil {
			return "", false
		}
		return value.Str(), true
	}
	return conf
}

func registerConfiguration(lib *vm.Library) {
	lib.Class(configurationClass, declareConfiguration)
	lib.Class(configurationClass, declareResources)
}

func declareConfiguration(c *vm.Natives) {
	vm.Holds[settings](c)
	c.Method("public Configuration(boolean loadDefaults)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*settings](a[0]).Conf = runOf(m).newConf(a[1].Bool())
		return void(nil)
	})
	c.Method("public Configuration(Configuration other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		other := held[*settings](a[1])
		*held[*settings](a[0]) = settings{other.Clone(), maps.Clone(other.explicit)}
		return void(nil)
	})
	c.Method("public String get(String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		value, ok, err := confOf(a[0]).Expand(a[1].Str())
		return stringIf(m, value, ok), err
	})
	c.Method("public String getRaw(String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		value, ok := confOf(a[0]).Raw(a[1].Str())
		return stringIf(m, value, ok), nil
	})
	c.Method("public boolean getBoolean(String name, boolean fallback)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(confOf(a[0]).Bool(a[1].Str(), a[2].Bool())), nil
	})
	c.Method("public void set(String name, String value)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[1].R == nil {
			return void(exception.New(exception.IllegalArgument, "Property name must not be null"))
		} else if a[2].R == nil {
			return void(exception.New(exception.IllegalArgument, "The value of property %s must not be null", a[1].Str()))
		}
		s := held[*settings](a[0])
		if s.explicit == nil {
			s.explicit = map[string]bool{}
		}
		s.explicit[engine.CurrentName(a[1].Str())] = true
		s.Set(a[1].Str(), a[2].Str())
		return void(nil)
	})
	c.Method("public void unset(String name)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		confOf(a[0]).Unset(a[1].Str())
		return void(nil)
	})
	c.Method("public void clear()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		confOf(a[0]).Clear()
		clear(held[*settings](a[0]).explicit)
		return void(nil)
	})
	c.Method("private String[] names()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.NewStrings(confOf(a[0]).Names())), nil
	})
}

func stringIf(m *vm.Machine, text string, ok bool) vm.Value {
	if !ok {
		return vm.Value{}
	}
	return m.Str(text)
}

func declareResources(c *vm.Natives) {
	c.Method("private void setFromResource(String name, String value)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*settings](a[0]).setFromResource(a[1].Str(), a[2].Str())
		return void(nil)
	})
	c.Method("public void addResource(java.io.InputStream in)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		err := held[*settings](a[0]).load(readerOf(m, a[1].R))
		if err != nil && !exception.IsFatal(err) {
			err = exception.New(exception.Runtime, "cannot read the configuration: %v", err)
		}
		return void(err)
	})
}

func (s *settings) setFromResource(name, value string) {
	if !s.explicit[engine.CurrentName(name)] {
		s.Set(name, value)
	}
}

// load reads the properties of a file such as core-site.xml.
func (s *settings) load(file io.Reader) error {
	decoder := xml.NewDecoder(file)
	var text, name, value string
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			text = ""
		case xml.CharData:
			text += string(token)
		case xml.EndElement:
			switch token.Name.Local {
			case "name":
				name = text
			case "value":
				value = text
			case "property":
				if name != "" && value != "" {
					s.setFromResource(name, value)
				}
				name, value = "", ""
			}
		}
	}
}
