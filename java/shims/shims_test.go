package shims_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/shims"
)

func newCompiler() *java.Compiler {
	lib := jdk.Library()
	shims.Register(lib)
	return java.NewCompiler(lib)
}

// To record these afresh, also set CLASSPATH to Hadoop 2.7's jars.
func TestPrograms(t *testing.T) { javatest.Programs(t, newCompiler(), "testdata/*.java") }

// output runs statements, and returns what they print to either stream.
func output(t *testing.T, statements string) []string {
	t.Helper()
	text := "class Main { public static void main(String[] args) { System.setErr(System.out);" + statements + "}}"
	return strings.Split(strings.TrimSpace(javatest.Output(t, newCompiler(), "Main", java.Source{Name: "Main.java", Text: text})), "\n")
}

func TestLoggers(t *testing.T) {
	got := output(t, `
		org.apache.commons.logging.Log log = org.apache.commons.logging.LogFactory.getLog("cn.lab.job.Step");
		log.debug("hidden");
		log.info(1);
		org.apache.log4j.Logger.getLogger("cn.lab").setLevel(org.apache.log4j.Level.DEBUG);
		log.debug("shown");
		org.slf4j.LoggerFactory.getLogger(Main.class).warn("{} of {}: {}", 1, new int[] {2, 3});
		java.util.logging.Logger.getLogger("a").fine("hidden");
		java.util.logging.Logger.getLogger("a").log(java.util.logging.Level.SEVERE, "{0} lost", 1234);`)
	want := []string{
		"20/02/03 04:05:06 INFO job.Step: 1",
		"20/02/03 04:05:06 DEBUG job.Step: shown",
		"20/02/03 04:05:06 WARN Main: 1 of [2, 3]: {}",
		"Feb 03, 2020 4:05:06 AM Main main",
		"SEVERE: 1,234 lost",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// These libraries are not among Hadoop's jars, so the values are those that their manuals give.
func TestLang3AndJavaFX(t *testing.T) {
	got := output(t, `
		System.out.println(org.apache.commons.lang3.StringUtils.isNumeric("") + " " + org.apache.commons.lang3.StringUtils.isBlank(" "));
		System.out.println(org.apache.commons.lang3.StringUtils.join("a", null, 1) + org.apache.commons.lang3.StringUtils.join(new int[] {1, 2}, ';'));
		System.out.println(org.apache.commons.lang3.tuple.Pair.of("a", 1) + " " + new javafx.util.Pair<>("a", 1));`)
	if diff := cmp.Diff([]string{"false true", "a11;2", "(a,1) a=1"}, got); diff != "" {
		t.Error(diff)
	}
}
