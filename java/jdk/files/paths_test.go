package files_test

import (
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
)

func TestHardCodedNamesGoThroughTheHost(t *testing.T) {
	const source = `import java.io.*;
		public class Main { public static void main(String[] args) throws IOException {
			String line = new BufferedReader(new FileReader(new File("D:\\data\\in.txt").getAbsolutePath())).readLine();
			try (Writer out = new FileWriter("D:\\results\\out.txt")) { out.write(line + new File("D:\\more\\logs").mkdir()); }
		} }`
	program, err := java.NewCompiler(jdk.Library()).Compile([]java.Source{{Name: "Main.java", Text: source}}, "Main")
	if err != nil {
		t.Fatal(err)
	}
	host := javatest.Host(t)
	host.Resolve = func(name string, use vfs.Use) (string, error) {
		if name = strings.ReplaceAll(strings.TrimPrefix(name, "D:"), `\`, "/"); use == vfs.Read {
			return "/given" + name, nil
		}
		return "/own" + name, nil
	}
	if err := vfs.WriteFile(host.FS, "/given/data/in.txt", []byte("first\nsecond\n")); err != nil {
		t.Fatal(err)
	}
	outcome := program.Run("", nil, host)
	if got, err := vfs.ReadFile(host.FS, "/own/results/out.txt"); string(got) != "firsttrue" {
		t.Errorf("wrote %q (%v), and ended with %+v", got, err, outcome)
	}
}
