package text_test

import (
	"errors"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/vm"
)

func TestPrograms(t *testing.T) {
	javatest.Programs(t, java.NewCompiler(jdk.Library()), "testdata/*.java")
}

// compile wraps statements in a main method.
func compile(tb testing.TB, compiler *java.Compiler, statements string) *java.Program {
	tb.Helper()
	source := `import java.io.*; import java.math.*; import java.text.*; import java.time.*; import java.util.*; import java.util.regex.*;
		public class Main { public static void main(String[] args) throws Exception { ` + statements + ` } }`
	program, err := compiler.Compile([]java.Source{{Name: "Main.java", Text: source}}, "Main")
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

func TestRefusalsNameTheirCause(t *testing.T) {
	compiler := java.NewCompiler(jdk.Library())
	for statement, want := range map[string]string{
		`TimeZone.getTimeZone("Africa/Cairo")`:               `the time zone "Africa/Cairo"`,
		`TimeZone.getTimeZone("Europe/London").getOffset(0)`: "the time zone Europe/London before 1996",
		`new SimpleDateFormat("MMM", Locale.FRANCE)`:         "names of months and days in the language fr",
		`String.format(new Locale("ar"), "%d", 1)`:           "numbers in the locale ar",
		`"".getBytes("Big5")`:                                "the charset Big5",
		`"".matches("\\p{InTibetan}")`:                       "the Unicode block Tibetan",
		`new BigDecimal("1e999999999").toPlainString()`:      "numbers of more than five million digits",
	} {
		outcome := compile(t, compiler, "try { "+statement+"; } catch (Throwable e) { }").Run("", nil, javatest.Host(t))
		if outcome.Err == nil || !strings.Contains(outcome.Err.Error(), "mrplay does not support "+want) {
			t.Errorf("%s: got %v, want a refusal of %s", statement, outcome.Err, want)
		}
	}
}

func TestEndlessBacktrackingCanBeStopped(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("nothing can interrupt the engine on one thread")
	}
	stop := errors.New("stop")
	host := javatest.Host(t)
	host.Poll = func(*vm.Machine) error { return stop }
	program := compile(t, java.NewCompiler(jdk.Library()), `"`+strings.Repeat("a", 60)+`".matches("(a|aa)+b");`)
	if outcome := program.Run("", nil, host); !errors.Is(outcome.Err, stop) {
		t.Errorf("got %v, want the host's error", outcome.Err)
	}
}

// BenchmarkPerRecord times what jobs do once a record.
func BenchmarkPerRecord(b *testing.B) {
	const setup = `
		String line = "The quick brown fox, it's said, jumps over 2 lazy dogs.";
		String log = "10.0.0.1 - - [01/Jul/1995:00:00:01 -0400] \"GET /index.html HTTP/1.0\" 200 6245";
		Pattern request = Pattern.compile("^(\\S+) \\S+ \\S+ \\[(.*?)\\] \"(.*?)\" (\\d{3}) (\\d+)");
		Pattern word = Pattern.compile("\\w+");
		SimpleDateFormat dates = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
		StringBuilder lines = new StringBuilder();
		for (int i = 0; i < 1000; i++) lines.append(line).append('\n');
		byte[] bytes = lines.toString().getBytes();
		BufferedReader reader = new BufferedReader(new StringReader(""));
		for (int i = Integer.parseInt(args[0]); i > 0; i--) `
	compiler := java.NewCompiler(jdk.Library())
	for _, test := range []struct{ name, statement string }{
		{"split", `line.split("\\s+");`},
		{"replaceAll", `line.replaceAll("[^a-zA-Z ]", "");`},
		{"matches", `"-12345".matches("-?\\d+");`},
		{"matchesByEngine", `"-123.45".matches("-?\\d+(\\.\\d+)?");`},
		{"findWords", `for (Matcher m = word.matcher(line); m.find(); ) m.group();`},
		{"logLine", `{ Matcher m = request.matcher(log); m.find(); m.group(3); }`},
		{"format", `String.format("%s\t%d\t%.2f", "key", i, i / 7.0);`},
		{"decimalFormat", `new DecimalFormat("0.00").format(i / 7.0);`},
		{"bigDecimal", `new BigDecimal(i / 7.0).setScale(2, RoundingMode.HALF_UP).doubleValue();`},
		{"parseDate", `dates.parse("2020-01-02 03:04:05");`},
		{"formatDate", `new SimpleDateFormat("yyyy-MM-dd").format(new Date(i * 1000L));`},
		{"localDate", `LocalDate.parse("2020-01-02");`},
		{"println", `System.out.println(line);`},
		{"readLine", `if (reader.readLine() == null) reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes)));`},
	} {
		program := compile(b, compiler, setup+test.statement)
		b.Run(test.name, func(b *testing.B) {
			b.ReportAllocs()
			if outcome := program.Run("", []string{strconv.Itoa(b.N)}, javatest.Host(b)); outcome.Err != nil || outcome.Status != 0 {
				b.Fatal(outcome)
			}
		})
	}
}
