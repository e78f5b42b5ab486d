package java_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/syntax"
)

func nest(n int, open, core, closing string) string {
	return strings.Repeat(open, n) + core + strings.Repeat(closing, n)
}

func TestDeepCode(t *testing.T) {
	const print = "int n = args.length + 1; System.out.print("
	const deep, long = syntax.MaxNesting - 2, syntax.MaxChain - 10
	for name, test := range map[string]struct {
		body func(n int) string
		size int
		want any
	}{
		"parentheses": {func(n int) string { return print + nest(n, "(n + ", "n", ")") + ");" }, deep, deep + 1},
		"blocks":      {func(n int) string { return nest(n, "if (args != null) {", print+"n);", "}") }, deep, 1},
		"finally":     {func(n int) string { return nest(n, "try {} finally {", print+"n);", "}") }, deep, 1},
		"generic":     {func(n int) string { return print + nest(n, "java.util.Objects.requireNonNull(", "n", ")") + ");" }, deep, 1},
		"sum":         {func(n int) string { return print + nest(n, "", "n", " + n") + ");" }, long, long + 1},
		"and":         {func(n int) string { return print + nest(n, "", "true", " && n > 0") + ");" }, long, true},
		"text":        {func(n int) string { return print + "(" + nest(n, "", `""`, " + n") + ").length());" }, long, long},
		"calls":       {func(n int) string { return print + nest(n, "", `"a"`, ".trim()") + ");" }, long, "a"},
		"choices":     {func(n int) string { return print + nest(n, `n < 0 ? "a" : `, `"b"`, "") + ");" }, long / 2, "b"},
		"else":        {func(n int) string { return nest(n, "if (args == null) {} else ", "{"+print+"n);}", "") }, long, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if got := javatest.Output(t, compiler, "Main", inMain(test.body(test.size))); got != fmt.Sprint(test.want) {
				t.Errorf("printed %q, want %v", got, test.want)
			}
			if faults := faultsOf("", inMain(test.body(test.size+20))); len(faults) != 1 || faults[0].ID != syntax.IDLimit {
				t.Errorf("past the limit: %v", faults)
			}
		})
	}
}

func TestSourceLimits(t *testing.T) {
	many := make([]java.Source, java.MaxFiles+1)
	for i := range many {
		many[i] = java.Source{Name: fmt.Sprintf("C%d.java", i), Text: fmt.Sprintf("class C%d {}", i)}
	}
	large := []java.Source{{Name: "A.java", Text: strings.Repeat(" ", java.MaxBytes)}, {Name: "B.java", Text: " "}}
	for _, sources := range [][]java.Source{many, large} {
		if faults := faultsOf("", sources[:len(sources)-1]...); faults != nil {
			t.Errorf("at the limit: %v", faults)
		}
		if faults := faultsOf("", sources...); len(faults) != 1 || faults[0].ID != syntax.IDLimit {
			t.Errorf("past the limit: %v", faults)
		}
	}
}

// These would take exponential time or space if nothing bounded them.
func TestExplosiveCode(t *testing.T) {
	var constants, diamonds strings.Builder
	for i := 1; i < 60; i++ {
		fmt.Fprintf(&constants, "static final String S%d = S%d + S%[2]d;", i, i-1)
		fmt.Fprintf(&diamonds, "interface I%d<T> extends I%d<P<T, T>>, J%[2]d<P<T, T>> {} interface J%[1]d<T> extends I%[2]d<P<T, T>> {}", i, i-1)
	}
	for _, text := range []string{
		`class A { static final String S0 = "a";` + constants.String() + "}",
		"class P<A, B> {} interface I0<T> { T f(); } interface J0<T> {}" + diamonds.String() + "class A { I59<A> i = () -> null; I0<?> j = i; }",
		"class P<A, B> { P<P<A, B>, P<A, B>> f() { return " + nest(100, "", "this", ".f()") + "; } }",
		"class P<A, B> { static <T> P<T, T> f(T t) { Object o = " + nest(100, "f(", "t", ")") + "; return null; } }",
		"interface N<Z> {} class C<X> implements N<N<? super C<C<X>>>> { N<? super C<X>> n = this; }",
		"class A { interface S { int f(); } int f(S s) { return " + nest(60, "f(() -> ", "1", ")") + "; } int f(Runnable r) { return 0; } }",
	} {
		checkSurvives(t, text)
	}
}

func checkSurvives(t *testing.T, text string) {
	program, err := compiler.Compile([]java.Source{{Name: "A.java", Text: text}}, "")
	var faults java.Diagnostics
	if errors.As(err, &faults) && faults[0].ID == java.IDInternal {
		t.Fatal(err)
	}
	if err == nil {
		if err := program.CompileAll(); err != nil && !strings.Contains(err.Error(), "does not support") {
			t.Fatal(err)
		}
	}
}

func FuzzCompile(f *testing.F) {
	seeds, _ := filepath.Glob("testdata/*/*.java")
	for _, seed := range seeds {
		text, err := os.ReadFile(seed)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(checkSurvives)
}
