import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** Seeded operations on the hash tables. Each line digests every result and order along the way. */
public class RandomHashing {
    static Object key(Random r, int kind, int range) {
        int n = r.nextInt(range);
        switch (kind) {
            case 0:
                return "w" + n;
            case 1:
                return n * 64;
            case 2:
                return (long) n << 32 | n % 3 ^ n;
            case 3:
                return n / 4.0;
            default:
                return Integer.toBinaryString(256 | n).replace("0", "Aa").replace("1", "BB");
        }
    }

    static void run(String name, Map<Object, Integer> map, int kind, long seed) {
        Random r = new Random(seed);
        int digest = 0;
        int range = 20 + r.nextInt(200);
        for (int i = 0; i < 400; i++) {
            Object key = key(r, kind, range);
            int v = i;
            Object result = null;
            switch (r.nextInt(12)) {
                case 0:
                case 1:
                    result = map.remove(key);
                    break;
                case 2:
                    result = map.merge(key, v, Integer::sum);
                    break;
                case 3:
                    result = map.computeIfAbsent(key, k -> v);
                    break;
                case 4:
                    result = map.compute(key, (k, old) -> v % 5 == 0 ? null : v);
                    break;
                case 5:
                    result = map.putIfAbsent(key, v);
                    break;
                case 6:
                    result = map.getOrDefault(key, -1);
                    break;
                case 7:
                    result = map.computeIfPresent(key, (k, old) -> old % 3 == 0 ? null : old + 1);
                    break;
                case 8:
                    result =
                            v % 4 == 0
                                    ? map.values().removeIf(x -> x % 17 == v % 17)
                                    : map.replace(key, v);
                    break;
                default:
                    result = map.put(key, v);
            }
            digest = 31 * digest + Objects.hashCode(result);
            if (i % 16 == 0) {
                digest += order(map.values());
            }
        }
        Map<Object, Integer> merged = new HashMap<>(2);
        merged.put(key(r, kind, range), 0);
        merged.putAll(map);
        System.out.println(
                name
                        + " "
                        + kind
                        + ": "
                        + map.size()
                        + " "
                        + digest
                        + " "
                        + order(new HashMap<>(map).values())
                        + " "
                        + order(merged.values())
                        + " "
                        + order(new HashSet<>(map.keySet()))
                        + " "
                        + order(new Hashtable<>(map).values()));
    }

    static int order(Collection<?> c) {
        return new ArrayList<Object>(c).hashCode();
    }

    public static void main(String[] args) {
        int rounds = args.length == 0 ? 1 : Integer.parseInt(args[0]);
        for (int round = 0; round < rounds; round++) {
            for (int kind = 0; kind < 5; kind++) {
                long seed = 100 * round + kind;
                run("HashMap", new HashMap<>(), kind, seed);
                run("HashMap(3, 2)", new HashMap<>(3, 2f), kind, seed + 10);
                run("LinkedHashMap", new LinkedHashMap<>(), kind, seed + 20);
                run(
                        "cache",
                        new LinkedHashMap<Object, Integer>(4, 0.75f, true) {
                            protected boolean removeEldestEntry(Map.Entry<Object, Integer> e) {
                                return size() > 30;
                            }
                        },
                        kind,
                        seed + 30);
                run("Hashtable", new Hashtable<>(), kind, seed + 40);
                if (kind == 0) {
                    run("ConcurrentHashMap", new ConcurrentHashMap<>(), kind, seed + 50);
                    run("ConcurrentHashMap(3)", new ConcurrentHashMap<>(3), kind, seed + 60);
                }
            }
        }
    }
}
