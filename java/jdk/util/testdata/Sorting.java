import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * The sort must make Java's comparisons in Java's order, even for comparators that break the rules.
 */
public class Sorting {
    static int calls;

    public static void main(String[] args) {
        int rounds = args.length == 0 ? 8 : Integer.parseInt(args[0]);
        List<Comparator<Integer>> orders =
                Arrays.asList(
                        (a, b) -> a / 4 - b / 4,
                        (a, b) -> a / 8 > b / 8 ? -1 : 1,
                        (a, b) -> a / 8 > b / 8 ? 1 : -1,
                        (a, b) -> a > b ? 1 : 0,
                        (a, b) -> (int) (a / 20.0 - b / 20.0));
        for (int seed = 0; seed < rounds; seed++) {
            Random r = new Random(seed);
            List<Integer> data = new ArrayList<>();
            int size = 3 + seed % 13 * (seed % 13) * 8;
            while (data.size() < size) {
                int start = r.nextInt(200);
                int slope = r.nextInt(5) - 2;
                for (int n = seed % 2 == 0 ? 1 : 1 + r.nextInt(60); n > 0; n--) {
                    data.add(start + n * slope);
                }
            }
            for (Comparator<Integer> order : orders) {
                List<Integer> list = new ArrayList<>(data);
                calls = 0;
                try {
                    list.sort(
                            (a, b) -> {
                                calls = 31 * calls + 1000 * a + b;
                                return order.compare(a, b);
                            });
                    System.out.println(
                            list.size()
                                    + " "
                                    + calls
                                    + " "
                                    + (list.size() < 32 ? list : list.hashCode()));
                } catch (IllegalArgumentException e) {
                    System.out.println(calls + " " + e);
                }
            }
        }
    }
}
