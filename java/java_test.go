package java_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
)

var compiler = java.NewCompiler(jdk.Library())

func TestPrograms(t *testing.T) { javatest.Programs(t, compiler, "testdata/run/*.java") }

func TestFaults(t *testing.T) { javatest.Faults(t, compiler, "testdata/faults/*.java") }

func TestLibraryCompiles(t *testing.T) {
	if err := java.NewCompiler(jdk.Library()).CompileLibrary(); err != nil {
		t.Fatal(err)
	}
}

// files reads sources from a txtar archive.
func files(archive string) (sources []java.Source) {
	for _, f := range txtar.Parse([]byte(archive)).Files {
		sources = append(sources, java.Source{Name: f.Name, Text: string(f.Data)})
	}
	return sources
}

// inMain returns a program whose main method has the given body.
func inMain(body string) java.Source {
	return java.Source{Name: "Main.java", Text: "class Main { public static void main(String[] args) {" + body + "} }"}
}

func faultsOf(main string, sources ...java.Source) (faults java.Diagnostics) {
	_, err := compiler.Compile(sources, main)
	errors.As(err, &faults)
	return faults
}

const severalJobs = `
-- one/Job.java --
import not.there.Unused;
import not.there.*;
import static not.there.Either.*;
import two.Broken;
public class Job {
    public static void main(String[] args) throws Exception {
        System.out.print(Helper.NAME + new Map().size + Class.forName("ByName").newInstance());
    }
}
-- one/Helper.java --
class Helper { static final String NAME = "one"; }
-- one/Pasted.java --
public class Map { int size = 1; }
class ByName { public String toString() { return " by name"; } }
-- lazy/Lazy.java --
class Lazy {
    public static void main(String[] args) throws Exception { System.out.print(Class.forName("Far").getName()); }
}
-- lazy/Far.java --
class Far {}
-- two/Job.java --
public class Job { public static void main(String[] args) { System.out.print(Helper.NAME); } }
-- two/Helper.java --
class Helper { static final String NAME = "two"; }
-- elsewhere/Broken.java --
package two;
public class Broken { public static void main(String[] args) { int n = ; } }
`

func TestOnlyReachedFilesMustCompile(t *testing.T) {
	sources := files(severalJobs)
	for main, want := range map[string]string{"one/Job.java": "one1 by name", "two/Job.java": "two", "Lazy": "Far"} {
		if got := javatest.Output(t, compiler, main, sources...); got != want {
			t.Errorf("%s printed %q, want %q", main, got, want)
		}
	}
	for main, want := range map[string]string{
		"":       "elsewhere/Broken.java:2:72: expected an expression, but found ';'",
		"Broken": "elsewhere/Broken.java:2:72: expected an expression, but found ';'",
		"Job":    "several classes have a main method; choose one by its name or its file: Job in one/Job.java, Job in two/Job.java",
		"Helper": "no class Helper has a main method; these do: Job in one/Job.java, Lazy in lazy/Lazy.java, Job in two/Job.java, two.Broken in elsewhere/Broken.java",
	} {
		if got := faultsOf(main, sources...).Error(); got != want {
			t.Errorf("main %q: got %q, want %q", main, got, want)
		}
	}
}

func TestMains(t *testing.T) {
	got, err := compiler.Mains(files(`
-- a/A.java --
package p;
class A {
    static class B { public static void main(String... args) { broken } }
    public void main(String[] args) {}
}`))
	if diff := cmp.Diff([]java.Main{{Class: "p.A$B", File: "a/A.java"}}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestDiagnosticPlace(t *testing.T) {
	got := faultsOf("", java.Source{Name: "A.java", Text: "\uFEFFclass A {\r\n\r\tString s = \"😀\"; int n = s;\n}"})
	want := java.Diagnostics{{
		ID: "type-mismatch", File: "A.java", Line: 3, Column: 27, EndLine: 3, EndColumn: 28,
		Message: "incompatible types: String cannot be converted to int",
	}}
	want[0].Span.Pos, want[0].Span.End = 43, 44
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ archive, want string }{
		{"class A { /* \uFFFD */ } // \uFFFD", ""},
		{"class A { String s = \"\uFFFD\uFFFD\"; int \uFFFD; }", "encoding: this file is not UTF-8"},
		{"class A { int n = 1； }", "it is the full-width form of ';'"},
		{"class A { void f() { var n = 1; } }", "newer-java: mrplay does not support var (Java 10)"},
		{"class A { String s = \"\"\"\n text\"\"\"; }", "newer-java: mrplay does not support text blocks"},
		{"record A(int n) {}", "newer-java: mrplay does not support records"},
		{"sealed interface A {}", "newer-java: mrplay does not support sealed classes"},
		{"class A { int n = switch (1) { default -> 1; }; }", "newer-java: mrplay does not support switch expressions"},
		{"class A { { switch (1) { case 1 -> {} } } }", "newer-java: mrplay does not support switch cases with '->'"},
		{"class A { boolean b = this instanceof A a; }", "newer-java: mrplay does not support patterns"},
		{"class A { native void f(); }", "unsupported: mrplay does not support native methods"},
		{"package java.lang; class Object {}", "unsupported: mrplay does not support replacing"},
		{"import static java.lang.Math.nothing; class A { int n = nothing(); }", "missing-from-library: cannot find method nothing"},
		{"import java.util.List; import p.List; class A {}\n-- B.java --\npackage p; public class List {}", "ambiguous: List is already imported"},
		{"import java.util.*; import p.*; class A { List l; }\n-- B.java --\npackage p; public class List {}", "ambiguous: reference to List"},
		{"import p.Lost; class A { Lost l; }\n-- B.java --\npackage p; public class List {}", "unknown-name: cannot find class p.Lost; did you mean List?"},
		{"class A { p.B b; }\n-- B.java --\npackage p; class B {}", "access: B is not public"},
		{"class A {}\n-- B.java --\nclass A {}", "duplicate: duplicate class A"},
		{"class A extends B {} class B extends A.C { class C {} } class T<X extends Y, Y extends X> {}", "cyclic inheritance"},
	} {
		var got strings.Builder
		for _, d := range faultsOf("", files("-- A.java --\n"+test.archive)...) {
			fmt.Fprintf(&got, "%s: %s\n", d.ID, d.Message)
		}
		if !strings.Contains(got.String(), test.want) || test.want == "" && got.Len() > 0 {
			t.Errorf("%s:\ngot %q, want %q", test.archive, &got, test.want)
		}
	}
}
