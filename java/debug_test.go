package java_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/vm"
)

const debugged = `class Main {
    int limit = 2;

    void run(String word) {
        for (int i = 0;
             i < limit;
             i++) {
            int twice = i * 2;
        }
        for (char c : word.toCharArray())
            limit += c;
        java.util.Arrays.asList(7).forEach(n -> System.out.println(word + n));
        new Object() {
            void show() { System.out.println(word); }
        }.show();
    }

    public static void main(String[] args) {
        new Main().run("a");
    }
}`

// eachStep runs the debugged program, calling visit before each statement.
func eachStep(t *testing.T, p *java.Program, visit func(*vm.Machine, vm.Frame)) {
	t.Helper()
	host := javatest.Host(t)
	host.Stdout, host.Countdown = io.Discard, new(int64)
	host.Step = func(m *vm.Machine) error {
		visit(m, slices.Collect(m.Frames())[0])
		return nil
	}
	if outcome := p.Run("", nil, host); outcome.Status != 0 {
		t.Fatal(outcome)
	}
}

func compileDebugged(t *testing.T) *java.Program {
	t.Helper()
	p, err := compiler.Compile([]java.Source{{Name: "Main.java", Text: debugged}}, "")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestStepsAndVariables(t *testing.T) {
	var got []string
	eachStep(t, compileDebugged(t), func(_ *vm.Machine, f vm.Frame) {
		var names []string
		for _, v := range f.Locals() {
			names = append(names, v.Name)
		}
		got = append(got, fmt.Sprint(f.Method.Name, ":", f.Line, " ", strings.Join(names, ",")))
	})
	want := []string{
		"main:19 args", "<init>:2 this", "run:5 this,word",
		"run:6 this,word,i", "run:8 this,word,i", "run:7 this,word,i",
		"run:6 this,word,i", "run:8 this,word,i", "run:7 this,word,i", "run:6 this,word,i",
		"run:10 this,word", "run:11 this,word,c", "run:10 this,word",
		"run:12 this,word", "lambda$run$0:12 word,n",
		"run:13 this,word", "show:14 this,word", "show:14 this,word", "run:16 this,word", "main:20 args",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestCondition(t *testing.T) {
	p := compileDebugged(t)
	for _, test := range []struct {
		line       int
		text, want string
	}{
		{8, "i == limit - 1", "false true"},
		{11, `word.chars().anyMatch(x -> x == c) && this.limit == 2`, "true"},
		{12, "n > Math.PI", "false true"},
		{14, `word.equals("a") && limit > 90`, "true true"},
		{8, "1 / i > 0", "the condition 1 / i > 0 failed: java.lang.ArithmeticException: / by zero true"},
		{8, "twice > missing", "Main.java:8:1: cannot find variable twice\nMain.java:8:9: cannot find variable missing"},
		{8, "(i = 1) > 0", "Main.java:8:2: a condition cannot assign to a variable; == compares"},
		{8, "i", "Main.java:8:1: incompatible types: int cannot be converted to boolean"},
		{3, "true", "Main.java:3:1: no statement starts on line 3"},
	} {
		var got []string
		if holds, err := p.Condition("Main.java", test.line, test.text); err != nil {
			got = append(got, err.Error())
		} else {
			eachStep(t, p, func(m *vm.Machine, f vm.Frame) {
				if f.Line != test.line {
					return
				}
				if result, err := holds(m); err != nil {
					got = append(got, err.Error())
				} else {
					got = append(got, fmt.Sprint(result))
				}
			})
		}
		if got := strings.Join(got, " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.text, got, test.want)
		}
	}
}
