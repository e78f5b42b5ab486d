package hadoop

import (
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

func registerReflection(lib *vm.Library) {
	lib.Class("org.apache.hadoop.util.ReflectionUtils", func(c *vm.Natives) {
		c.Method("public static <T> T newInstance(Class<T> c, Configuration conf)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return ref(newInstance(m, a[0].R.Mirrored(), a[1].R))
		})
		c.Method("public static void setConf(Object object, Configuration conf)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return void(configure(m, a[0].R, a[1].R))
		})
	})
	lib.Class("org.apache.hadoop.util.ProgramDriver", func(c *vm.Natives) {
		c.Method("private static void callMain(Class<?> c, String[] args) throws Throwable", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			class := a[0].R.Mirrored()
			main := class.Method("main(java.lang.String[])")
			if main == nil {
				return void(exception.New(noSuchMethod, "%s.main([Ljava.lang.String;)", class.Name))
			}
			return m.Call(main, a[1])
		})
	})
	lib.Class(engineClass, func(c *vm.Natives) {
		c.Method("public static void unsupported(String what)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return void(exception.Unsupported(a[0].Str()))
		})
	})
}

const noSuchMethod = "java.lang.NoSuchMethodException"

// findClass returns a class that a configuration names.
func findClass(m *vm.Machine, name string) (*vm.Class, error) {
	if class := m.Program.Class(strings.TrimSpace(name)); class != nil {
		return class, nil
	}
	return nil, wrapped(exception.New("java.lang.ClassNotFoundException", "Class %s not found", name))
}

// newInstance is ReflectionUtils.newInstance. Conf may be nil.
func newInstance(m *vm.Machine, class *vm.Class, conf *vm.Object) (*vm.Object, error) {
	if class.Name == writable.NullClass.Name {
		null, err := m.InvokeStatic(class.Name, "get()")
		return null.R, err
	}
	o, err := construct(m, class, "<init>()")
	if err != nil {
		return nil, err
	}
	return o, configure(m, o, conf)
}

// construct calls a constructor, whatever its access, and fails as Hadoop's use of reflection does.
func construct(m *vm.Machine, class *vm.Class, key string, args ...vm.Value) (*vm.Object, error) {
	if class.Method(key) == nil {
		return nil, wrapped(exception.New(noSuchMethod, "%s.%s", class.JavaName(), strings.ReplaceAll(key, ",", ", ")))
	} else if class.Flags&vm.Abstract != 0 {
		return nil, wrapped(&exception.Error{Class: "java.lang.InstantiationException"})
	} else if err := m.Initialize(class); err != nil {
		return nil, err
	}
	o, err := m.New(class, key, args...)
	if err != nil && !exception.IsFatal(err) {
		err = wrapped(&exception.Error{Class: "java.lang.reflect.InvocationTargetException", Cause: err})
	}
	return o, err
}

// configure is ReflectionUtils.setConf.
func configure(m *vm.Machine, o, conf *vm.Object) (err error) {
	if conf == nil {
		return nil
	}
	if o.InstanceOf(m.Class("org.apache.hadoop.conf.Configurable")) {
		_, err = m.Invoke(o, "setConf("+configurationClass+")", vm.Ref(conf))
	}
	if err == nil && o.InstanceOf(m.Class("org.apache.hadoop.mapred.JobConfigurable")) && conf.InstanceOf(m.Class(jobConfClass)) {
		if _, err = m.Invoke(o, "configure("+jobConfClass+")", vm.Ref(conf)); err != nil && !exception.IsFatal(err) {
			cause := &exception.Error{Class: "java.lang.reflect.InvocationTargetException", Cause: err}
			err = &exception.Error{Class: exception.Runtime, Message: "Error in configuring object", Cause: cause}
		}
	}
	return err
}

// wrapped is Java's new RuntimeException(cause).
func wrapped(cause error) error {
	return &exception.Error{Class: exception.Runtime, Message: cause.Error(), Cause: cause}
}
