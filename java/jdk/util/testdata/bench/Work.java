import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Typical uses of collections in a job; each takes one of 5,000 words per operation. */
public class Work {
    static final String[] WORDS = new String[5000];

    static {
        for (int i = 0; i < WORDS.length; i++) {
            WORDS[i] = "w" + i * 7919 % 10007;
        }
    }

    static int count(Map<String, Integer> counts, int n) {
        for (String word : WORDS) {
            counts.put(new String(word), 0); // Keys read from input are equal, not the same.
        }
        for (int i = 0; i < n; i++) {
            String word = WORDS[i % WORDS.length];
            Integer old = counts.get(word);
            counts.put(word, old == null ? 1 : old + 1);
        }
        return counts.size();
    }

    static int hashMapCount(int n) {
        return count(new HashMap<>(), n);
    }

    static int treeMapCount(int n) {
        return count(new TreeMap<>(), n);
    }

    static int treeMapByComparator(int n) {
        return count(new TreeMap<>((a, b) -> b.compareTo(a)), n);
    }

    static int hashMapOfLists(int n) {
        Map<List<String>, Integer> counts = new HashMap<>();
        for (int i = 0; i < n; i++) {
            counts.merge(Arrays.asList(WORDS[i % WORDS.length]), 1, Integer::sum);
        }
        return counts.size();
    }

    static int sortByComparator(int n) {
        for (int i = 0; i < n; i += WORDS.length) {
            Arrays.sort(WORDS.clone(), (a, b) -> b.compareTo(a));
        }
        return n;
    }

    static int smallSets(int n) {
        int total = 0;
        for (int i = 0; i < n; i += 10) {
            Set<String> set = new HashSet<>();
            for (int j = 0; j < 10; j++) {
                set.add(WORDS[(i + j) % WORDS.length]);
            }
            for (String word : set) {
                total += word.length();
            }
        }
        return total;
    }

    static int smallLists(int n) {
        int total = 0;
        for (int i = 0; i < n; i += 10) {
            List<String> list = new ArrayList<>();
            for (int j = 0; j < 10; j++) {
                list.add(WORDS[(i + j) % WORDS.length]);
            }
            for (String word : list) {
                total += word.length();
            }
        }
        return total;
    }

    static int sort(int n) {
        for (int i = 0; i < n; i += WORDS.length) {
            Arrays.sort(WORDS.clone());
        }
        return n;
    }

    static int stream(int n) {
        int total = 0;
        for (int i = 0; i < n; i += WORDS.length) {
            total += Arrays.stream(WORDS).filter(w -> !w.isEmpty()).mapToInt(String::length).sum();
        }
        return total;
    }

    static int tokenize(int n) {
        String line = String.join(" ", Arrays.copyOf(WORDS, 10));
        int total = 0;
        for (int i = 0; i < n; i += 10) {
            for (StringTokenizer t = new StringTokenizer(line); t.hasMoreTokens(); ) {
                total += t.nextToken().length();
            }
        }
        return total;
    }
}
