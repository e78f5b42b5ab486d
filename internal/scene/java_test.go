package scene_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// byInitial groups lines by their first letter, and fails on a number that is none.
const byInitial = `import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class Main {
  public static class Parse extends Mapper<Object, Text, Text, IntWritable> {
    String line;
    protected void map(Object at, Text value, Context context) throws IOException, InterruptedException {
      String line = value.toString();
      emit(line.split(" "), context);
    }
    void emit(String[] fields, Context context) throws IOException, InterruptedException {
      context.write(new Text(fields[0]),
          new IntWritable(Integer.parseInt(fields[1])));
    }
  }
  public static class Initial extends WritableComparator {
    Initial() { super(Text.class, true); }
    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().charAt(0) - b.toString().charAt(0);
    }
  }
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Parse.class);
    job.setReducerClass(IntSumReducer.class);
    job.setGroupingComparatorClass(Initial.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.waitForCompletion(true);
  }
}`

func initials(text string) workspace.Workspace {
	w := debugtest.Go("", workspace.Settings{}, map[string]string{"a.txt": text})
	return w.WithSource(workspace.Source{Path: "Main.java", Text: byInitial})
}

func TestJavaAndEngineFramesInterleave(t *testing.T) {
	var stacks []string
	for _, screen := range walk(t, initials("ant 1\napple 2\n"), trace.Lines) {
		var names []string
		for _, frame := range slices.Backward(screen.Stack) {
			names = append(names, frame.Name)
		}
		stacks = append(stacks, strings.Join(names, " > "))
	}
	for _, want := range []string{
		"Main.main > Mapper.run > WrappedMapper.Context.nextKeyValue > MapContextImpl.nextKeyValue",
		"Main.main > Mapper.run > Main.Parse.map > Main.Parse.emit > WrappedMapper.Context.write",
		"Main.main > Reducer.run > IntSumReducer.reduce > ReduceContextImpl.ValueIterator.next > ReduceContextImpl.nextKeyValue",
		"Main.main > Reducer.run > WrappedReducer.Context.nextKey > ReduceContextImpl.nextKey > ReduceContextImpl.nextKeyValue > Main.Initial.compare",
	} {
		if !slices.Contains(stacks, want) {
			t.Errorf("no step has the stack %s, among\n%s", want, strings.Join(slices.Compact(stacks), "\n"))
		}
	}
}

func TestVariablesComeAsDeclared(t *testing.T) {
	screens := walk(t, initials("ant 1\n"), trace.Lines)
	at := slices.IndexFunc(screens, func(s *view.Screen) bool { return s.At.Line == 14 })
	var names []string
	for _, v := range screens[at].Stack[0].Vars {
		names = append(names, v.Name)
	}
	same(t, []string{"at", "value", "line", "this.line", "context"}, names)
}

func TestGroupsFollowTheGroupingComparator(t *testing.T) {
	screens := walk(t, initials("bee 3\napple 2\nant 1\n"), trace.Layers)
	at := slices.IndexFunc(screens, func(s *view.Screen) bool { return s.Say.ID == "say.merged" })
	same(t, []view.Group{{Key: "ant", Values: []string{"1", "2"}}, {Key: "bee", Values: []string{"3"}}}, screens[at].Shuffle.Merged)
}

func TestAFailureNamesItsLineAndRecord(t *testing.T) {
	session := debugtest.Start(t, debugtest.Config(t, initials("ant 1\nbee two\ncat 3\n")))
	debugtest.Must(t, session.Move(view.ToFailure))
	screen := session.Screen()
	same(t, `java.lang.NumberFormatException: For input string: "two"`, screen.Throws)
	same(t, []string{"say.throws.record", "bee two", "18"}, []string{screen.Say.ID, screen.Say.Args["value"], screen.Say.Args["line"]})
}

func TestALargeSpillShowsEachKeyOnce(t *testing.T) {
	w := debugtest.Go("wordcount", workspace.Settings{}, map[string]string{"a.txt": strings.Repeat("b a b ", 20)})
	screens := walk(t, w, trace.Layers)
	sorting := screens[slices.IndexFunc(screens, func(s *view.Screen) bool { return s.Say.ID == "say.sorted" })].Sorting
	same(t, []view.Record{{Key: "a", Value: "1", Others: 19}, {Key: "b", Value: "1", Others: 39}}, sorting.Spills[0].Shown)
	same(t, 60, sorting.Buffer.Total)
}

func TestTheLookAheadHasNoVerdictWhileItIsCompared(t *testing.T) {
	compared := 0
	for _, screen := range walk(t, initials("ant 1\napple 2\n"), trace.Lines) {
		if screen.Ladder != nil && screen.Ladder.Groups != nil {
			comparing := screen.Stack[0].Name == "Main.Initial.compare"
			if same(t, comparing, screen.Ladder.Groups.Undecided); comparing {
				compared++
			}
		}
	}
	same(t, 1, compared)
}
