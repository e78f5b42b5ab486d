// Package vm runs Java: typed register bytecode, classes, objects and the API for members written in Go.
//
// A [Program] holds what every run shares: classes, layouts and code, fetched lazily from a [Loader]
// that writes method bodies with an [Asm]. A [Machine] holds one run: statics, interned strings,
// threads and the clock. Machines of one Program may be alive together but must not run in parallel.
//
// # Names
//
// A type is named by its erased binary name: "int", "java.util.Map$Entry", "byte[]". A method is named
// by its key, the name and the parameter types without spaces: "write(byte[],int,int)".
// Constructors are called "<init>", and the static initialiser "<clinit>".
//
// # Natives
//
// A [Library] declares each Go member by its Java signature:
//
//	lib.Class("java.lang.String", func(c *vm.Natives) {
//		c.Method("public boolean startsWith(String prefix)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
//			return vm.Bool(strings.HasPrefix(a[0].Str(), a[1].Str())), nil
//		})
//	})
//
// Argument 0 is this, unless the method is static. A native needs no null checks: calling any method
// of a nil *Object throws NullPointerException. It throws by returning an *exception.Error, or an
// error that it got from calling Java. Any other error becomes an IOException, unless it is fatal.
package vm
