import java.util.Collections;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/** Seeded operations on TreeMap and its views. Each line digests every result and exception. */
public class RandomTrees {
    static Object step(Random r, NavigableMap<Integer, Integer> m, int v) {
        int k = r.nextInt(60);
        switch (r.nextInt(18)) {
            case 0:
                return m.remove(k);
            case 1:
                return m.lowerEntry(k);
            case 2:
                return m.floorKey(k);
            case 3:
                return m.ceilingEntry(k);
            case 4:
                return m.higherKey(k);
            case 5:
                return v % 2 == 0 ? m.pollFirstEntry() : m.pollLastEntry();
            case 6:
                return m.firstKey() + " " + m.lastKey();
            case 7:
                return m.keySet().removeIf(x -> x % 13 == k % 13);
            case 8:
                return m.size() + " " + m.descendingKeySet();
            case 9:
                return m.toString();
            case 10:
                return m.navigableKeySet().headSet(k, v % 2 == 0);
            case 11:
                return m.get(k);
            default:
                return m.put(k, v);
        }
    }

    static NavigableMap<Integer, Integer> view(Random r, NavigableMap<Integer, Integer> m) {
        switch (r.nextInt(7)) {
            case 0:
                return view(r, m.descendingMap());
            case 1:
                return view(r, m.headMap(r.nextInt(60), r.nextBoolean()));
            case 2:
                return view(r, m.tailMap(r.nextInt(60), r.nextBoolean()));
            case 3:
                return view(
                        r,
                        m.subMap(
                                r.nextInt(40),
                                r.nextBoolean(),
                                20 + r.nextInt(40),
                                r.nextBoolean()));
            default:
                return m;
        }
    }

    public static void main(String[] args) {
        int rounds = args.length == 0 ? 3 : Integer.parseInt(args[0]);
        for (int seed = 0; seed < rounds; seed++) {
            Random r = new Random(seed);
            TreeMap<Integer, Integer> map =
                    seed % 2 == 0 ? new TreeMap<>() : new TreeMap<>(Collections.reverseOrder());
            int digest = 0;
            for (int i = 0; i < 600; i++) {
                String result;
                try {
                    result = String.valueOf(step(r, view(r, map), i));
                } catch (RuntimeException e) {
                    result = e.toString();
                }
                digest = 31 * digest + result.hashCode();
            }
            System.out.println(digest + " " + map);

            TreeMap<Integer, Integer> neverEqual = new TreeMap<>((a, b) -> a > b ? -1 : 1);
            TreeSet<Integer> erratic = new TreeSet<>((a, b) -> (a * 7 + b) % 5 - 2);
            for (int i = 0; i < 60; i++) {
                neverEqual.put(r.nextInt(8), i);
                if (i % 7 == 0) {
                    neverEqual.remove(neverEqual.lastKey());
                }
                if (i % 3 == 0) {
                    neverEqual.pollLastEntry();
                }
                erratic.add(r.nextInt(100));
                erratic.remove(r.nextInt(300));
            }
            System.out.println(
                    neverEqual
                            + " "
                            + neverEqual.get(5)
                            + " "
                            + new TreeMap<>(neverEqual).descendingMap().values());
            System.out.println(erratic);
        }
    }
}
