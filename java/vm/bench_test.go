package vm_test

import (
	"os"
	"testing"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/vm"
)

func benchmarkProgram(b *testing.B) *vm.Program {
	text, err := os.ReadFile("testdata/Bench.java")
	if err != nil {
		b.Fatal(err)
	}
	program, err := java.NewCompiler(jdk.Library()).Compile([]java.Source{{Name: "Bench.java", Text: string(text)}}, "")
	if err != nil {
		b.Fatal(err)
	}
	return program.VM
}

// BenchmarkJava runs each public method of Bench.java. Only figures from WebAssembly mean much.
func BenchmarkJava(b *testing.B) {
	program := benchmarkProgram(b)
	for _, method := range program.Class("Bench").AllMethods() {
		if method.Flags != vm.Public|vm.Static {
			continue
		}
		b.Run(method.Name, func(b *testing.B) {
			if _, err := vm.NewMachine(program, vm.Host{}).Call(method, vm.Int(b.N)); err != nil {
				b.Fatal(err)
			}
		})
	}
}

func BenchmarkCompareToFromGo(b *testing.B) {
	m := vm.NewMachine(benchmarkProgram(b), vm.Host{})
	x, y := m.Alloc(m.Class("Bench$Key")), m.Alloc(m.Class("Bench$Key"))
	for b.Loop() {
		if _, err := m.Invoke(x, "compareTo(java.lang.Object)", vm.Ref(y)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkNewMachine(b *testing.B) {
	program := compileMain(b, `System.out.println("Hello, " + args.length);`)
	for b.Loop() {
		if outcome := program.Run("", nil, vm.Host{}); outcome.Status != 0 {
			b.Fatal(outcome)
		}
	}
}
