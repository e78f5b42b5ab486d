package hints_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
)

// The job that each test changes. A part of a test file takes the place of the mark of its name.
const template = `import java.io.*; import java.util.*;
import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;
«imports»
public class Main {
  «members»
  public static class M extends Mapper<LongWritable, Text, Text, Text> {
    «mapper»
    protected void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
      String[] f = line.toString().split(" ");
      «map»
    }
  }
  public static class R extends Reducer<Text, Text, Text, Text> {
    «reducer»
    protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      «reduce»
    }
  }
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    «job»
    job.setMapperClass(M.class);
    job.setReducerClass(R.class);
    job.setOutputKeyClass(Text.class);
    FileInputFormat.addInputPath(job, new Path("input"));
    FileOutputFormat.setOutputPath(job, new Path("output"));
    «driver»
    job.waitForCompletion(true);
    «after»
  }
}`

var defaults = map[string]string{
	"map":    "context.write(new Text(f[0]), new Text(f[1]));",
	"reduce": "for (Text v : values) context.write(key, v);",
	"job":    "Job job = Job.getInstance(conf);",
	"a.txt":  "ann 30\nbob 8\nann 9\n", "b.txt": "ann 5\nbob 2\n",
}

// hintsOf runs the template with some parts filled in.
func hintsOf(t *testing.T, parts map[string]string, recheck bool) batch.Result {
	text, files := template, vfs.NewMem()
	for _, from := range []map[string]string{parts, defaults} {
		for name, part := range from {
			if text = strings.Replace(text, "«"+name+"»", part, 1); filepath.Ext(name) == ".txt" && !vfs.Exists(files, "/job/input/"+name) {
				_ = files.Put("/job/input/"+name, []byte(part))
			}
		}
	}
	sources := []java.Source{{Name: "Main.java", Text: strings.NewReplacer("«", "/*", "»", "*/").Replace(text)}}
	program, err := hadoop.Compile(sources, "")
	if err != nil {
		if parts["imports"] == "" {
			t.Fatal(err)
		}
		return batch.Result{Hints: hints.OfFaults(sources, "")}
	}
	return batch.Java(t.Context(), batch.Settings{FS: files, Dir: "/job", Recheck: recheck}, program, hadoop.Options{})
}

// In a test file, a test starts with a part "name: kind, kind", whose text the hints must hold.
func TestHints(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txtar")
	for _, file := range files {
		archive, err := txtar.ParseFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for parts := archive.Files; len(parts) > 0; {
			head, own := parts[0], map[string]string{}
			for parts = parts[1:]; len(parts) > 0 && !strings.Contains(parts[0].Name, ":"); parts = parts[1:] {
				own[parts[0].Name] = string(parts[0].Data)
			}
			name, kinds, _ := strings.Cut(head.Name, ":")
			t.Run(name, func(t *testing.T) {
				result := hintsOf(t, own, false)
				expect(t, result.Hints, strings.Fields(kinds), strings.TrimSpace(string(head.Data)))
				if kinds == "" && (result.Failure != nil || result.Err != nil) {
					t.Errorf("the correct job fails: %v %v", result.Failure, result.Err)
				}
			})
		}
	}
}

func expect(t *testing.T, hints []view.Hint, kinds []string, text string) {
	var got []string
	var said string
	for _, hint := range hints {
		got = append(got, strings.TrimPrefix(hint.Say.ID, "hint."))
		for _, language := range []string{"en", "zh"} {
			said += catalogue.Load(language).Text(hint.Say) + catalogue.Load(language).Text(hint.Fix) + "\n"
		}
		if hint.Line == 0 || hint.Level == "" {
			t.Errorf("%+v has no line or no level", hint)
		}
	}
	if !slices.Equal(got, kinds) || !strings.Contains(said, text) || strings.Contains(said, catalogue.Missing) {
		t.Errorf("got %v, want %v with %q:\n%s", got, kinds, text, said)
	}
}

func TestALargeRunIsRecheckedOnlyOnRequest(t *testing.T) {
	parts := map[string]string{"a.txt": strings.Repeat("ann 1\n", 200_000), "reduce": "context.write(key, values.iterator().next());"}
	if result := hintsOf(t, parts, false); !result.MoreHints || result.Hints != nil {
		t.Errorf("unasked: %+v", result)
	}
	if result := hintsOf(t, parts, true); result.MoreHints || len(result.Hints) != 1 {
		t.Errorf("on request: %+v", result)
	}
}

func TestTheCatalogueHasEachHintAndNoOther(t *testing.T) {
	english := catalogue.Load("en")
	for id := range hints.Levels {
		if english["hint."+id] == "" {
			t.Errorf("%s has no sentence", id)
		}
	}
	for key := range english {
		kind, isHint := strings.CutPrefix(key, "hint.")
		if id, _, _ := strings.Cut(kind, "."); isHint && (hints.Levels[id] == "" || english["fix."+kind] == "") {
			t.Errorf("%s has no level or no fix", kind)
		}
	}
}
