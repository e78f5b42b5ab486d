package e2e

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

//go:embed testdata/Count.java
var countSource string

// countInJava drops a Java word count and one file, which gives countedWords.
func (u user) countInJava() {
	u.t.Helper()
	u.dropFiles("Count.java", countSource, "a.txt", "to be or\nnot to be\n")
}

// mainOf returns a class whose main has these statements.
func mainOf(class, statements string) string {
	return "public class " + class + " {\n  public static void main(String[] args) throws Exception {\n" + statements + "\n  }\n}\n"
}

// printed runs to the end, and returns the console.
func (u user) printed() string {
	u.t.Helper()
	u.toEnd()
	u.do("tab", "console")
	defer u.do("tab", "variables")
	return u.Text(testID("console"))
}

func TestAStudentsWholeFileJob(t *testing.T) {
	u := visit(t, "")
	u.drop(u.within(casesDir + "/wholefile-plain/src/demo/pack")...)
	u.drop(u.within(casesDir + "/wholefile-plain/input")...)
	u.equal("the source files", u.Count("#code [data-do=source]"), 5)

	u.breakAt("SlurpReader.java", "source = (FileSplit) split;")
	u.press(kb.F8)
	u.equal("the breakpoint", []string{u.rungStep().Frame, u.runningLine(), u.variable("source")}, []string{"SlurpReader.initialize", "source = (FileSplit) split;", "null"})
	for steps := 0; u.Count(`[data-frame="SlurpReader.nextKeyValue"][aria-current]`) == 0 || u.runningLine() != "delivered = true;"; steps++ {
		if u.press(kb.ArrowRight); steps == 40 {
			t.Fatal("the flag's line was never reached")
		}
	}
	flags := []string{u.variable("delivered")}
	for _, key := range []string{kb.ArrowRight, kb.ArrowLeft} {
		u.press(key)
		flags = append(flags, u.variable("delivered"))
	}
	u.equal("the flag", flags, []string{"false", "true", "false"})

	u.do("tab", "stack")
	u.ClickText(control("frame"), "Pack.main")
	u.sees(".sheet.shown .running", "job.waitForCompletion")
	u.press(kb.F8, chromedp.ModifierShift)
	u.equal("continuing backwards", u.runningLine(), "source = (FileSplit) split;")
	u.getsHadoopsBytes("wholefile-plain")
}

func TestDebuggingJava(t *testing.T) {
	u := visit(t, "")
	u.part("a condition", func(u user) {
		u.countInJava()
		u.breakAt("Count.java", "word.set(token);")
		condition := func(text string) {
			u.do("menu", "jump")
			u.do("breakpoints")
			u.choose("condition", text)
			u.do("close")
			u.toEnd()
			u.press(kb.Home + kb.F8)
		}
		condition(`token.equals("be")`)
		u.equal("the first stop", []string{u.variable("token"), u.variable("offset")}, []string{`"be"`, "0"})
		u.press(kb.F8)
		u.equal("the second stop", []string{u.variable("token"), u.variable("offset")}, []string{`"be"`, "9"})
		u.press(kb.F8)
		u.equal("there is no third", u.position(), u.timeline("aria-valuemax"))
		condition("tokn == null")
		u.sees(testID("notice"), "tokn")
	})
	u.part("a click in the gutter", func(u user) {
		u.dropFiles("A.java", mainOf("A", "int n = 1;\nn++;\nn++;"))
		u.ClickText(".cm-lineNumbers .cm-gutterElement", "4")
		u.press(kb.Home + kb.F8)
		u.equal("n", u.variable("n"), "1")
	})
	u.part("objects open, and show their identity and unused bytes", func(u user) {
		u.dropFiles("A.java", mainOf("A", `org.apache.hadoop.io.Text text = new org.apache.hadoop.io.Text("longer");
text.set("ab".getBytes());
java.util.Map<String, int[]> map = new java.util.TreeMap<>();
map.put("k", new int[] {7, 42});
Object alias = map;
System.out.println("one");
System.out.println("two");`))
		u.breakAt("A.java", `println("two")`)
		u.press(kb.Home + kb.F8)
		u.sees("[data-var=text] s", "nger")
		u.equal("an alias", u.Text("[data-var=alias] i"), u.Text("[data-var=map] i"))
		u.sees("[data-var=map] i", "#")
		u.Click("[data-var=map] [data-do=expand]")
		u.Click("[data-var=map] [data-var] [data-do=expand]")
		u.Settle()
		u.equal("the element", u.variable("[1]"), "42")
		u.do("tab", "console")
		u.equal("the console so far", u.Text(testID("console")), "one\n")
		u.do("tab", "variables")
	})
	u.part("a failure opens at its line", func(u user) {
		u.dropFiles("Count.java", strings.Replace(countSource, "word.set(token);", `word.set("" + Integer.parseInt(token));`, 1), "a.txt", "1 2\n3 four\n5\n")
		u.sees(".sheet.shown .running", "parseInt")
		u.sees(testID("narration"), "NumberFormatException")
		u.do("tab", "variables")
		u.sees("[data-var=line]", "3 four")
		u.toEnd()
		u.sees(testID("failure"), `java.lang.NumberFormatException: For input string: "four"`)
	})
	u.part("lines lead from main through chained jobs", func(u user) {
		u.drop(casesDir+"/course-common-friends/src", casesDir+"/course-common-friends/input")
		u.do("driver", "cn.shiyan.friends.RunBoth")
		u.choose("level", "2")
		u.toEnd()
		u.press(kb.Home)
		u.do("tab", "stack")
		u.sees(control("frame"), "RunBoth.main")
		u.do("tab", "variables")
		u.do("phase", "output")
		u.sees("#stage", english("stage.job", "job", "1", "jobs", "2"))
		u.toEnd()
		u.sees("#stage", english("stage.job", "job", "2", "jobs", "2"))
	})
}

func TestEditingJava(t *testing.T) {
	u := visit(t, "")
	u.part("an edit makes the run stale, and Ctrl+Enter keeps the breakpoints", func(u user) {
		u.countInJava()
		u.breakAt("Count.java", "word.set(token);")
		u.replace("Count.java", "private final Text word", "// two more\n// lines\nprivate final Text word")
		u.replace("Count.java", "new IntWritable(1)", "new IntWritable(5)")
		u.equal("banners", u.Count(testID("stale")), 1)
		u.shortcut(kb.Enter)
		u.equal("banners", u.Count(testID("stale")), 0)
		u.press(kb.F8)
		u.equal("the breakpoint", u.runningLine(), "word.set(token);")
		u.equal("the output", u.output(), "be\t10\nnot\t5\nor\t5\nto\t10\n")
	})
	u.part("a compile error shows in place, and hides the old result", func(u user) {
		u.countInJava()
		u.toEnd()
		u.replace("Count.java", "sum +=", "summ +=")
		u.WaitFor(".cm-lintRange-error")
		u.sees(".cm-lintRange-error", "summ")
		u.shortcut(kb.Enter)
		u.sees(testID("problem"), "Count.java", "summ")
		u.equal("state, downloads and timelines", []any{u.State(), u.Count(testID("download")), u.Count(testID("timeline"))}, []any{"error", 0, 0})
		u.replace("Count.java", "summ", "sum")
		u.Wait(`!document.querySelector(".cm-lintRange-error, [data-testid=problem]")`)
		u.shortcut(kb.Enter)
		u.equal("the output", u.output(), countedWords)
	})
	u.part("pasted code, and a new file", func(u user) {
		u.paste(mainOf("Pasted", "System.out.print(Helper.ANSWER);"))
		u.sees(testID("problem"), "Helper")
		u.do("new-source")
		u.submit("name", "Helper")
		u.replace("Helper.java", "{", "{ static int ANSWER = 42;")
		u.shortcut(kb.Enter)
		u.equal("the console", u.printed(), "42")
	})
	u.part("source in another encoding", func(u user) {
		u.dropFiles("A.java", mainOf("A", "System.out.print(\"\xc4\xe3\xba\xc3\");"))
		u.do("redecode", "GBK")
		u.equal("the console", u.printed(), "你好")
	})
	u.part("the driver and its arguments", func(u user) {
		u.dropFiles("A.java", mainOf("A", `System.out.print("A");`), "B.java", mainOf("B", `System.out.print(String.join("|", args));`))
		u.do("driver", "A")
		u.equal("the console", u.printed(), "A")
		u.settings("main", "B", "args", `one "two words"`)
		u.equal("the console", u.printed(), "one|two words")
	})
}

func TestDroppingAProject(t *testing.T) {
	u := visit(t, "")
	files := []string{
		"lab/src/main/java/Count.java", countSource, "lab/input/a.txt", "to be or not to be",
		"lab/pom.xml", "<project/>", "lab/.idea/misc.xml", "", "lab/target/classes/Count.class", "\xca\xfe", "lab/target/Stale.java", "not Java",
	}
	for name, dropped := range map[string][]string{"a folder": files, "a zip": {"lab.zip", zipOf(files...)}} {
		u.part(name, func(u user) {
			u.dropFiles(dropped...)
			u.equal("the source", u.Texts("#code [data-do=source]"), []string{"Count.java"})
			u.equal("the output", u.output(), countedWords)
			u.do("files")
			u.equal("the data", u.Attrs(control("view"), "data-arg"), []string{"/job/input/a.txt"})
		})
	}
}

// counters returns the columns of the Counters tab after a counter's name: now, at the end, and in the run before.
func (u user) counters(name string) []string {
	u.t.Helper()
	u.do("tab", "counters")
	for _, row := range u.Texts(testID("counters") + " tbody tr") {
		if cells := strings.Split(row, "\t"); cells[0] == name {
			return cells[1:]
		}
	}
	return nil
}

func TestSettings(t *testing.T) {
	u := visit(t, "")
	atEnd := func(u user, counter string) []string { return u.counters(counter)[1:] }
	u.part("each overrides the driver", func(u user) {
		u.countInJava()
		u.settings("split", "10")
		u.equal("the splits", u.Count(testID("split")), 2)
		u.settings("split", "", "combiner", "on")
		u.equal("combined, now and in the last run", atEnd(u, "Combine output records"), []string{"4", "0"})
		u.settings("combiner", "", "sort", "60")
		if spilled := atEnd(u, "Spilled Records"); spilled[0] != "18" {
			u.t.Errorf("spilled records: %q, want 18 after a merge", spilled)
		}
		u.settings("format", "nline", "reducers", "2", "properties", "mapreduce.output.textoutputformat.separator==")
		u.equal("the splits", u.Count(testID("split")), 2)
		written := u.written()
		u.equal("the output", []string{string(written["output/part-r-00000"]), string(written["output/part-r-00001"])}, []string{"be=2\nnot=1\nor=1\nto=2\n", ""})
		u.sees(control("settings")+" .badge", "4")
		u.do("settings")
		u.equal("the marked fields", u.Attrs("dialog .overridden [name]", "name"), []string{"format", "reducers", "sort", "properties"})
		u.submit("reducers", "many")
		u.sees("dialog [role=alert]", "1,000")
	})
	u.part("hard-coded paths", func(u user) {
		source := strings.NewReplacer("args[0]", `"D:\\data\\in"`, "args[1]", `"hdfs://node1:9000/out"`).Replace(countSource)
		u.dropFiles("lab/Count.java", source, "lab/input/a.txt", "to be or not to be", "lab/other/b.txt", "else")
		u.equal("the output", u.output(), countedWords)
		u.do("settings")
		bound := u.Attrs(testID("binding")+" input", "placeholder")
		if u.sees(testID("binding"), "hdfs://node1:9000/out"); !slices.Contains(bound, "input") {
			u.t.Fatalf("the paths are bound to %q", bound)
		}
		u.Set(testID("binding")+" input[placeholder=input]", "other")
		u.submit()
		u.equal("the output of the other folder", u.output(), "else\t1\n")
	})
	u.part("lineage", func(u user) {
		u.countInJava()
		trace := func() {
			u.toEnd()
			u.Click(testID("preview") + " [data-do=lineage]")
			u.Settle()
		}
		trace()
		u.equal("the values", u.Count(testID("lineage-values")+" [data-do=address]"), 2)
		u.sees(testID("lineage-inputs"), "to be or", "not to be")
		u.ClickText(testID("lineage-inputs")+" [data-do=address]", "not to be")
		u.Settle()
		u.do("tab", "variables")
		u.equal("the input's step", u.rungStep().Frame, "Count.Words.map")
		u.sees(testID("variables"), "not to be")
		trace()
		u.Click(testID("lineage-values") + " [data-do=address]")
		u.Settle()
		u.equal("a value's phase", u.Attrs("[data-do=phase][aria-current]", "data-arg"), []string{"reduce"})
	})
}
