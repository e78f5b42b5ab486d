import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Each public method does its work n times. */
public class Bench {
    static final String WORDS = "the quick brown fox jumps over the lazy dog again";
    static final String ROW = "13726230503,120.196.100.82,2481,24681,200,37.25";

    static class Key implements Comparable<Key> {
        private long total;
        private int id;

        long getTotal() {
            return total;
        }

        void setTotal(long total) {
            this.total = total;
        }

        public int compareTo(Key other) {
            if (total != other.getTotal()) {
                return total > other.getTotal() ? -1 : 1;
            }
            return Integer.compare(id, other.id);
        }
    }

    public static int arithmetic(int n) {
        int x = 0;
        int sum = 0;
        for (int i = 0; i < n; i++) {
            x = (x * 31 + i) & 0xffff;
            sum += x + WORDS.charAt(i & 15);
        }
        return sum;
    }

    public static double distance(int n) {
        double[] p = {1, 2, 3, 4};
        double sum = 0;
        for (int i = 0; i < n; i++) {
            double d = p[i & 3] - 2.5;
            sum += d * d;
        }
        return sum;
    }

    public static void accessors(int n) {
        Key key = new Key();
        for (int i = 0; i < n; i++) {
            key.setTotal(key.getTotal() + 1);
        }
    }

    public static void tokenizeTenWords(int n) {
        for (int i = 0; i < n; i++) {
            StringTokenizer words = new StringTokenizer(WORDS);
            while (words.hasMoreTokens()) {
                words.nextToken();
            }
        }
    }

    public static void splitTenWords(int n) {
        for (int i = 0; i < n; i++) {
            for (String word : WORDS.split(" ")) {
                word.length();
            }
        }
    }

    public static double parseRow(int n) {
        double sum = 0;
        for (int i = 0; i < n; i++) {
            String[] fields = ROW.split(",");
            sum += Long.parseLong(fields[2]) + Integer.parseInt(fields[3]) + Double.parseDouble(fields[5]);
        }
        return sum;
    }

    public static void concatenate(int n) {
        for (int i = 0; i < n; i++) {
            String line = i + "\t" + WORDS + "\t" + 2 * i;
        }
    }

    public static void printDouble(int n) {
        for (int i = 0; i < n; i++) {
            String text = "" + i / 7.0;
        }
    }

    public static void build(int n) {
        for (int i = 0; i < n; i++) {
            new StringBuilder().append(i).append(',').append("word").toString();
        }
    }

    public static void count(int n) {
        String[] words = WORDS.split(" ");
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < n; i++) {
            String word = words[i % 10];
            Integer count = counts.get(word);
            counts.put(word, count == null ? 1 : count + 1);
        }
    }

    public static void catchBadNumber(int n) {
        for (int i = 0; i < n; i++) {
            try {
                Integer.parseInt("n/a");
            } catch (NumberFormatException e) {
                continue;
            }
        }
    }
}
