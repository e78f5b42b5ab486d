// Package hadoop is Hadoop 2.7's Java API, bound onto package engine, and the way to run a Java job.
//
// A class is a .java file under src. What is hot, or is a step of the engine, is a member written
// in Go. Calls cross in both directions: a job's Java objects reach the engine inside adapters
// (mapper, reader, comparator...), and the engine's values reach Java inside objects that hold them
// (a Text holds a *writable.Text, a context an *engine.MapContext).
//
// [Compile] gives a [Program], and [Program.NewRun] a [Run] of it.
package hadoop

import (
	"embed"
	"io/fs"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/shims"
	"github.com/mrplay/mrplay/java/vm"
)

//go:embed src
var sources embed.FS

// Java packages, and the classes that Go names in several places.
const (
	ioPackage       = "org.apache.hadoop.io."
	apiPackage      = "org.apache.hadoop.mapreduce."
	inputPackage    = apiPackage + "lib.input."
	internalPackage = "mrplay.internal."

	configurationClass = "org.apache.hadoop.conf.Configuration"
	engineClass        = internalPackage + "Engine"
	submissionClass    = internalPackage + "Submission"
	mapperClass        = apiPackage + "Mapper"
	reducerClass       = apiPackage + "Reducer"
	jobContextClass    = apiPackage + "JobContext"
	taskContextClass   = apiPackage + "TaskAttemptContext"
	splitClass         = apiPackage + "InputSplit"
	fileSplitClass     = inputPackage + "FileSplit"
)

// Library returns a new library that holds the JDK, Hadoop and the third-party classes that come with it.
func Library() *vm.Library {
	lib := jdk.Library()
	shims.Register(lib)
	tree, _ := fs.Sub(sources, "src") // fails only for a malformed name
	lib.AddSources(tree)
	for _, register := range []func(*vm.Library){
		registerText, registerNumbers, registerBuffers, registerComparators, registerStreams, registerDisk,
		registerConfiguration, registerReflection, registerSequenceFile, registerMapper, registerReducer,
		registerContexts, registerCounters, registerSplits, registerReaders, registerWriters, registerSubmission,
	} {
		register(lib)
	}
	return lib
}

// void is the result of a method that returns nothing.
func void(err error) (vm.Value, error) { return vm.Value{}, err }

// ref is the result of a method that returns an object.
func ref(o *vm.Object, err error) (vm.Value, error) { return vm.Ref(o), err }

// dropResult keeps only the error of a call.
func dropResult(_ vm.Value, err error) error { return err }

// held returns the Go value that an object holds.
func held[T any](v vm.Value) T { return v.R.Data().(T) }

// span returns the part of a byte array that an offset and a length name.
func span(array, offset, length vm.Value) ([]byte, error) {
	all := array.R.Bytes()
	if !vm.InRange(offset.Int(), length.Int(), len(all)) {
		return nil, &exception.Error{Class: vm.ArrayIndexOutOfBounds}
	}
	return all[offset.Int():][:length.Int()], nil
}

// from returns the part of a byte array that starts at an offset, which must leave least bytes.
func from(array, offset vm.Value, least int) ([]byte, error) {
	all := array.R.Bytes()
	if at := offset.Int(); at < 0 {
		return nil, vm.IndexError(at)
	} else if at+least > len(all) {
		return nil, vm.IndexError(max(at, len(all)))
	}
	return all[offset.Int():], nil
}

// newArray returns a Java array of the named class, with an object for each item.
func newArray[T any](m *vm.Machine, class string, items []T, convert func(T) (*vm.Object, error)) (*vm.Object, error) {
	objects := make([]*vm.Object, len(items))
	for i, item := range items {
		var err error
		if objects[i], err = convert(item); err != nil {
			return nil, err
		}
	}
	return m.WrapRefs(m.Class(class), objects), nil
}

// javaString calls a method that returns a String.
func javaString(m *vm.Machine, o *vm.Object, key string) (string, error) {
	text, err := m.Invoke(o, key)
	if err != nil {
		return "", err
	} else if text.R == nil {
		return "", vm.NullPointerError()
	}
	return text.Str(), nil
}
