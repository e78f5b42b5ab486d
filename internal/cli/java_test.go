package cli

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/mrplay/mrplay/internal/project"
)

// driver returns a class whose main has the given body. The body is on line 9.
func driver(name, body string) string {
	return `import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
public class ` + name + ` { public static void main(String[] args) throws Exception {
` + body + "\n}}\n"
}

// copyJob is the body of a driver that deletes its output, and then runs the default job.
func copyJob(in, out, setUp string) string {
	return `Job job = Job.getInstance(); Path in = new Path(` + in + `), out = new Path(` + out + `); ` + setUp + `
		out.getFileSystem(job.getConfiguration()).delete(out, true);
		FileInputFormat.addInputPath(job, in); FileOutputFormat.setOutputPath(job, out);
		System.exit(job.waitForCompletion(true) ? 0 : 7);`
}

func TestArgumentsPropertiesAndStatusAreThePrograms(t *testing.T) {
	echo := driver("Echo", `System.out.print(String.join("|", args) + " " + new Configuration().get("k")); System.exit(3);`)
	inFolder(t, map[string]string{"Echo.java": echo, "lab/src/Echo.java": echo, "lab/target/Echo.java": "stale",
		"lab.zip": string(project.Zip([]project.File{{Path: "lab/src/Echo.java", Data: []byte(echo)}}, zip.Deflate))})
	for _, source := range []string{"Echo.java", "lab", "lab.zip"} {
		equal(t, mrplay(t, "run -D k=a=b,c "+source+" --help -D x=1", 3), "--help|-D|x=1 a=b,c")
		equal(t, mrplay(t, "check "+source, 0), "")
	}
}

func TestWhatIsNotSource(t *testing.T) {
	inFolder(t, map[string]string{"job.jar": "PK", "bad.zip": "text", "empty/a.txt": "", "NoMain.java": "class NoMain {}", "A.java": driver("A", "")})
	for source, part := range map[string]string{
		"job.jar": "give it a .java file", "bad.zip": "cannot be read as a zip", "empty": "no .java file",
		"nope.java": "mrplay: nope.java: ", "NoMain.java": "no class with a method", "--main B A.java": "B",
	} {
		mrplay(t, "run "+source, statusFailed, part)
	}
	mrplay(t, "check NoMain.java", 0)
	mrplay(t, "check --encoding klingon A.java", statusUsage, `no encoding "klingon"`)
}

func TestSeveralDrivers(t *testing.T) {
	inFolder(t, map[string]string{"src/A.java": driver("A", `System.out.print("a");`), "src/B.java": driver("B", `System.out.print("b");`)})
	mrplay(t, "run src", statusFailed, "2 drivers", "\n  --main A\n  --main B\n")
	if err := os.WriteFile("src/Draft.java", []byte("class Draft {\r\n\tString 名 = ;\r\n}"), 0o666); err != nil {
		t.Fatal(err)
	}
	mrplay(t, "check src", statusFailed, filepath.Join("src", "Draft.java")+":2:13: ", "\n\tString 名 = ;\n\t            ^\n", "--main B")
	equal(t, mrplay(t, "run --main B src", 0), "b")
}

func TestEncodings(t *testing.T) {
	encode := func(to encoding.Encoding, body string) string {
		text, err := to.NewEncoder().String(strings.ReplaceAll(driver("A", body), "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	const printed = `System.out.print("数据");`
	inFolder(t, map[string]string{
		"gbk/A.java": encode(simplifiedchinese.GBK, printed), "comment/A.java": encode(simplifiedchinese.GBK, "// 没有输出"),
		"marked/A.java": encode(unicode.UTF8BOM, printed), "utf16/A.java": encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), printed),
	})
	for _, source := range []string{"--encoding GBK gbk", "marked", "utf16"} {
		equal(t, mrplay(t, "run "+source, 0), "数据")
	}
	mrplay(t, "run comment", 0)
	mrplay(t, "run gbk", statusFailed, "A.java:9:", "not UTF-8", "--encoding GBK")
}

func TestHardCodedPaths(t *testing.T) {
	inFolder(t, map[string]string{
		"Windows.java": driver("Windows", copyJob(`"D:\\data\\words"`, `"D:\\data\\out"`, "")),
		"Hdfs.java":    driver("Hdfs", copyJob(`"hdfs://node1:9000/user/x/in"`, `"result"`, "")),
		"words/a.txt":  "here", "../elsewhere/b.txt": "there",
	})
	mrplay(t, "run Windows.java", 0, "the hard-coded path D:", "/job/words here")
	equal(t, mrplay(t, "cat bound/D/data/out", 0), "0\there\n")
	mrplay(t, "run Hdfs.java", statusFailed, "--bind 'hdfs://node1:9000/user/x/in=PATH'")
	mrplay(t, "run --bind hdfs://node1:9000/user/x/in=../elsewhere Hdfs.java", 0)
	equal(t, mrplay(t, "cat result", 0), "0\tthere\n")
}

func TestAJobCannotReadOutsideItsFolder(t *testing.T) {
	inFolder(t, map[string]string{"../grades.txt": "private",
		"Peek.java": driver("Peek", `System.out.print(new BufferedReader(new FileReader("../grades.txt")).readLine());`)})
	equal(t, mrplay(t, "run Peek.java", statusFailed, "outside the working directory"), "")
	equal(t, mrplay(t, "run Peek.java ../grades.txt", 0), "private")
}

func TestSwappedArgumentsDoNotCostTheInput(t *testing.T) {
	inFolder(t, map[string]string{"input/a.txt": "only copy", "Copy.java": driver("Copy", copyJob("args[0]", "args[1]", ""))})
	mrplay(t, "run Copy.java output input", statusFailed, "it is kept as", "Input path does not exist")
	equal(t, mrplay(t, "cat .mrplay-trash/input/a.txt", 0), "only copy")
}

func TestATaskFailureShowsTheUsersFrames(t *testing.T) {
	inFolder(t, map[string]string{"input/a.txt": "x", "src/Copy.java": driver("Copy", copyJob("args[0]", "args[1]", "job.setMapperClass(Parse.class);")),
		"src/Parse.java": `class Parse extends org.apache.hadoop.mapreduce.Mapper<Object, Object, Object, Object> {
			protected void map(Object key, Object line, Context context) { Integer.parseInt(line.toString()); } }`})
	mrplay(t, "run src input output", 7, `java.lang.Exception: java.lang.NumberFormatException: For input string: "x"`,
		"\tat Parse.map(Parse.java:2)\n", "failed with state FAILED")
}

func TestLimits(t *testing.T) {
	inFolder(t, map[string]string{
		"Loop.java": driver("Loop", `System.out.print("started"); while (true) try { while (true) {} } catch (Throwable t) {}`),
		"Grow.java": driver("Grow", `String s = "x"; while (true) s += s;`),
	})
	equal(t, mrplay(t, "run --timeout 500ms Loop.java", statusTimeout, "--timeout 500ms"), "started")
	mrplay(t, "run --max-memory 32M Grow.java", statusFailed, "java.lang.OutOfMemoryError", "may use 32M; --max-memory")
}
