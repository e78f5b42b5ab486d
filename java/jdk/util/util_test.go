package util_test

import (
	"os"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/jdk/util"
	"github.com/mrplay/mrplay/java/vm"
)

func TestPrograms(t *testing.T) {
	javatest.Programs(t, java.NewCompiler(jdk.Library()), "testdata/*.java")
}

func newMachine(tb testing.TB, source string) *vm.Machine {
	tb.Helper()
	program, err := java.NewCompiler(jdk.Library()).Compile([]java.Source{{Name: "Work.java", Text: source}}, "")
	if err != nil {
		tb.Fatal(err)
	}
	m := vm.NewMachine(program.VM, javatest.Host(tb))
	tb.Cleanup(m.Close)
	return m
}

const samples = `
import java.util.*;
import java.util.concurrent.*;

class Work {
    static Object[] samples() {
        List<String> words = Arrays.asList("the quick brown fox jumps over a lazy dog Aa BB".split(" "));
        Map<String, Integer> map = new HashMap<>();
        Deque<String> wrapped = new ArrayDeque<>();
        for (String word : words) {
            map.put(word, word.length());
            wrapped.addFirst(word);
        }
        wrapped.addLast("end");
        return new Object[] {
            words, map, wrapped, new ArrayList<String>(words) {}, new ArrayList<>(), new HashSet<>(), new Vector<>(words),
            new LinkedList<>(words), new PriorityQueue<>(words), new HashSet<>(words), new LinkedHashSet<>(words),
            new TreeSet<>(words), new TreeMap<>(map), new Hashtable<>(map), new ConcurrentHashMap<>(map),
            Collections.unmodifiableMap(map), Collections.unmodifiableList(words), new LinkedBlockingQueue<>(words),
        };
    }
}`

// TestRead checks that the fields give what Java's own iteration prints.
func TestRead(t *testing.T) {
	m := newMachine(t, samples)
	all, err := m.InvokeStatic("Work", "samples()")
	if err != nil {
		t.Fatal(err)
	}
	show := func(o *vm.Object) string {
		text, err := m.ToString(o)
		if err != nil {
			t.Fatal(err)
		}
		return text.Str()
	}
	for _, sample := range all.R.Refs() {
		contents, ok := util.Read(sample)
		if !ok {
			t.Fatalf("cannot read a %s", sample.Class().Name)
		}
		var items []string
		for key, value := range contents.Items {
			item := show(key)
			if contents.IsMap {
				item += "=" + show(value)
			}
			items = append(items, item)
		}
		if got, want := strings.Join(items, ", "), strings.Trim(show(sample), "[]{}"); got != want || contents.Size != len(items) {
			t.Errorf("%s: got %d items %s, want %s", sample.Class().Name, contents.Size, got, want)
		}
		for range contents.Items {
			break // panics if the walk goes on
		}
	}
	for _, o := range []*vm.Object{nil, all.R, m.Alloc(m.Class("java.util.TreeSet")), m.Alloc(m.Class("java.util.TreeMap"))} {
		if _, ok := util.Read(o); ok {
			t.Errorf("read a %s", o.Class().Name)
		}
	}
}

func BenchmarkCollections(b *testing.B) {
	source, err := os.ReadFile("testdata/bench/Work.java")
	if err != nil {
		b.Fatal(err)
	}
	m := newMachine(b, string(source))
	for _, name := range []string{
		"hashMapCount", "hashMapOfLists", "treeMapCount", "treeMapByComparator", "smallSets", "smallLists",
		"sort", "sortByComparator", "stream", "tokenize",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			if _, err := m.InvokeStatic("Work", name+"(int)", vm.Int(b.N)); err != nil {
				b.Fatal(err)
			}
		})
	}
}
