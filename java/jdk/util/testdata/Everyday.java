import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The ordinary use of collections and their helpers. */
public class Everyday {
    enum Day {
        MON,
        TUE,
        WED,
        THU
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int i) {
            return i * i;
        }

        public int size() {
            return 5;
        }
    }

    static class Lengths extends AbstractMap<String, Integer> {
        public Set<Map.Entry<String, Integer>> entrySet() {
            return Collections.singleton(new AbstractMap.SimpleEntry<>("one", 3));
        }
    }

    public static void main(String[] args) {
        lists();
        maps();
        orders();
        chance();
    }

    static void lists() {
        List<Integer> squares = new Squares();
        show(
                squares,
                squares.indexOf(9),
                squares.subList(1, 3),
                squares.equals(new LinkedList<>(squares)),
                squares.toArray(new Integer[0]),
                squares.toArray(new Integer[6]));
        ArrayList<Integer> list = new ArrayList<>(squares);
        Collections.reverse(list);
        show(list, list.clone());
        Collections.rotate(list, -7);
        Collections.swap(list, 0, 1);
        show(
                list,
                Collections.max(list),
                Collections.min(list, Collections.reverseOrder()),
                Collections.frequency(list, 4));
        list.replaceAll(x -> x + 1);
        Collections.sort(list);
        show(
                Collections.binarySearch(list, 5),
                Collections.binarySearch(list, 6),
                Collections.nCopies(2, "x"),
                Collections.disjoint(list, squares),
                Collections.indexOfSubList(list, Arrays.asList(5, 10)));
        Collections.copy(list, Arrays.asList(9, 9));
        Collections.replaceAll(list, 9, 4);
        show(list);
        list.retainAll(squares);
        Collections.fill(list.subList(1, 2), 0);
        show(list);
        Vector<String> vector = new Vector<>(2);
        vector.addElement("a");
        vector.insertElementAt("b", 0);
        vector.add("c");
        show(
                vector,
                vector.capacity(),
                vector.firstElement(),
                Collections.list(vector.elements()),
                vector.clone());
        Stack<String> stack = new Stack<>();
        stack.push("x");
        stack.push("y");
        show(stack.search("x"), stack.pop(), stack.peek(), stack.empty());
        StringJoiner joiner = new StringJoiner(", ", "<", ">");
        show(
                joiner.toString(),
                joiner.setEmptyValue("none").toString(),
                joiner.add("a").add(null).merge(new StringJoiner("-").add("b").add("c")),
                joiner.length());
    }

    static void maps() {
        Map<String, Integer> lengths = new Lengths();
        show(
                lengths,
                lengths.get("one"),
                lengths.keySet(),
                lengths.values(),
                lengths.equals(new HashMap<>(lengths)),
                lengths.hashCode());
        HashMap<String, Integer> counts = new HashMap<>();
        for (String word : "the quick brown fox jumps over the lazy dog and the cat".split(" ")) {
            counts.merge(word, 1, Integer::sum);
        }
        counts.put(null, null);
        show(
                counts,
                counts.clone(),
                counts.containsKey(null),
                counts.containsValue(3),
                counts.remove("the", 1),
                counts.replace("the", 3, 4),
                counts.entrySet().contains(new AbstractMap.SimpleEntry<>("the", 4)));
        counts.keySet().remove(null);
        counts.replaceAll((k, v) -> v + k.length());
        Hashtable<String, Integer> table = new Hashtable<>(counts);
        show(
                table,
                table.clone(),
                Collections.list(table.keys()),
                table.equals(counts),
                new ConcurrentHashMap<>(counts));
        table.forEach((k, v) -> System.out.print(k + " "));
        TreeMap<String, Integer> tree = new TreeMap<>(counts);
        show(
                tree.headMap("e"),
                tree.tailMap("over").keySet(),
                tree.clone(),
                new TreeSet<>(tree.values()).descendingSet().tailSet(5));
        EnumMap<Day, String> plans = new EnumMap<>(Day.class);
        plans.put(Day.THU, "rest");
        plans.put(Day.MON, "work");
        show(
                plans,
                plans.get(Day.TUE),
                plans.clone().remove(Day.MON),
                EnumSet.complementOf(EnumSet.of(Day.TUE)),
                EnumSet.range(Day.TUE, Day.WED),
                EnumSet.copyOf(plans.keySet()),
                EnumSet.noneOf(Day.class));
        Map<String, Integer> identities = new IdentityHashMap<>();
        identities.put("a", 1);
        identities.put(new String("a"), 2);
        show(identities.size(), identities.get("a"));
        Set<String> set = Collections.newSetFromMap(new TreeMap<>());
        show(
                set.add("b"),
                set.add("a"),
                set.add("b"),
                set,
                Objects.hash(1, "a", null),
                Objects.deepEquals(new int[] {1}, new int[] {1}));
    }

    static void orders() {
        List<String> words = Arrays.asList("pear", "Fig", "apple", "kiwi", "date");
        words.sort(
                Comparator.comparingInt(String::length)
                        .reversed()
                        .thenComparing(Comparator.reverseOrder()));
        show(words);
        words.sort(Comparator.comparing(s -> s.charAt(1)));
        show(words);
        List<String> holes = Arrays.asList("b", null, "a");
        holes.sort(Comparator.nullsLast(Comparator.naturalOrder()));
        show(holes);
        Function<Integer, Integer> twice = x -> 2 * x;
        Predicate<String> empty = String::isEmpty;
        show(
                twice.andThen(x -> x + 1).compose(String::length).apply("abc"),
                empty.negate().and(s -> s.length() < 3).test("ab"),
                Optional.of("a").map(String::toUpperCase),
                Optional.ofNullable(null).orElse("none"),
                Optional.of(1).filter(x -> x > 1),
                OptionalDouble.of(1),
                OptionalLong.empty().orElse(4));
    }

    static void chance() {
        Random r = new Random(42);
        byte[] bytes = new byte[6];
        r.nextBytes(bytes);
        show(
                bytes,
                r.nextInt(),
                r.nextInt(10),
                r.nextInt(16),
                r.nextInt(2000000000),
                r.nextLong(),
                r.nextFloat(),
                r.nextDouble(),
                r.nextBoolean(),
                r.nextGaussian(),
                r.nextGaussian(),
                r.nextGaussian());
        show(
                r.ints(3, 5, 50).toArray(),
                r.longs(2, -7, 1L << 40).toArray(),
                r.doubles(2, 1, 3).toArray());
        List<Integer> deck = new ArrayList<>(new Squares());
        Collections.shuffle(deck, new Random(7));
        show(deck, new Random().nextLong() == new Random().nextLong());
    }
}
