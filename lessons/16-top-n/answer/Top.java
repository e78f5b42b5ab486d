import java.util.TreeSet;

/** Keeps the best N of rows such as "Mars,6792". */
public class Top {
  private static final int N = 3;

  final TreeSet<String> rows = new TreeSet<>(Top::bestFirst);

  void add(String row) {
    rows.add(row);
    if (rows.size() > N) {
      rows.pollLast();
    }
  }

  private static int bestFirst(String a, String b) {
    int order = Integer.compare(size(a), size(b));
    return order != 0 ? order : a.compareTo(b); // keeps ties
  }

  private static int size(String row) {
    return Integer.parseInt(row.split(",")[1]);
  }
}
