import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Streams: their results, their laziness and their collectors. */
public class Streams {
    static final List<String> WORDS =
            Arrays.asList("the quick brown fox jumps over the lazy dog".split(" "));

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Supplier<Object> action) {
        try {
            show(action.get());
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static Stream<String> words() {
        return WORDS.stream();
    }

    public static void main(String[] args) {
        objects();
        laziness();
        numbers();
        collectors();
    }

    static void objects() {
        show(
                words().filter(w -> w.length() > 3)
                        .map(String::toUpperCase)
                        .sorted()
                        .skip(1)
                        .limit(3)
                        .toArray(String[]::new),
                words().distinct().count(),
                words().reduce("", String::concat),
                words().reduce(0, (n, w) -> n + w.length(), Integer::sum),
                words().max(Comparator.comparing(String::length)),
                words().min(Comparator.comparing(String::length)),
                words().allMatch(w -> w.length() > 2),
                words().noneMatch(String::isEmpty),
                Stream.empty().findAny());
        show(
                Stream.concat(Stream.of(1), Stream.iterate(2, x -> x * x)).limit(4).toArray(),
                words().flatMap(w -> Stream.of(w.split("o"))).toArray(),
                Stream.builder().add(1).add("b").build().toArray(),
                words().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append),
                WORDS.parallelStream().map(String::length).collect(Collectors.toList()));
        Stream<String> once = words();
        once.count();
        attempt(() -> once.count());
        attempt(() -> words().limit(-1));
        attempt(() -> Stream.of("a", null).skip(1).findFirst());
        try (Stream<String> s = words().onClose(() -> show("closed")).map(String::trim)) {
            show(s.iterator().next());
        }
    }

    static void laziness() {
        List<String> log = new ArrayList<>();
        words().peek(log::add)
                .filter(w -> w.contains("o"))
                .map(String::toUpperCase)
                .peek(log::add)
                .limit(2)
                .forEach(w -> log.add("!"));
        show(log);
        int[] reused = new int[1];
        Iterable<int[]> values =
                () ->
                        new Iterator<int[]>() {
                            public boolean hasNext() {
                                return reused[0] < 4;
                            }

                            public int[] next() {
                                reused[0]++;
                                return reused;
                            }
                        };
        show(StreamSupport.stream(values.spliterator(), false).mapToInt(v -> v[0]).sum());
        reused[0] = 0;
        show(
                StreamSupport.stream(values.spliterator(), false)
                        .sorted((a, b) -> a[0] - b[0])
                        .map(v -> v[0])
                        .toArray());
        List<String> late = new ArrayList<>();
        Stream<String> bound = late.stream();
        late.add("x");
        show(bound.count());
    }

    static void numbers() {
        show(
                IntStream.range(0, 5).map(x -> x * x).summaryStatistics(),
                IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).sum(),
                IntStream.of(3, 1, 3).distinct().sorted().boxed().collect(Collectors.toList()),
                IntStream.empty().average(),
                IntStream.of(1, 2).flatMap(x -> IntStream.range(0, x)).asDoubleStream().toArray(),
                LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b),
                LongStream.iterate(1, x -> 3 * x).limit(5).max(),
                "hello".chars().filter(c -> c != 'l').mapToObj(c -> (char) c).toArray(),
                Arrays.stream(new int[] {1, 2, 3}, 1, 3).iterator().nextInt());
        show(
                DoubleStream.generate(() -> 0.1).limit(10).sum(),
                DoubleStream.of(1e100, 1, -1e100).sum(),
                DoubleStream.of(1, Double.POSITIVE_INFINITY).sum(),
                DoubleStream.of(2, -0.5).summaryStatistics(),
                words().mapToDouble(String::length).average(),
                words().mapToLong(String::length).summaryStatistics());
        for (int seed = 0; seed < 12; seed++) {
            double[] xs = new Random(seed).doubles(9, -1000, 1000).toArray();
            show(
                    Arrays.stream(xs).sum(),
                    Arrays.stream(xs).average(),
                    Arrays.stream(xs).summaryStatistics().getSum(),
                    Arrays.stream(xs).boxed().collect(Collectors.summingDouble(x -> x)),
                    Arrays.stream(xs).boxed().collect(Collectors.averagingDouble(x -> x)));
        }
    }

    static void collectors() {
        show(
                words().collect(Collectors.toSet()),
                words().collect(Collectors.toCollection(TreeSet::new)),
                words().collect(Collectors.joining("|", "<", ">")),
                words().collect(Collectors.groupingBy(String::length)),
                words().collect(Collectors.groupingBy(w -> w, Collectors.counting())),
                words().collect(
                                Collectors.groupingBy(
                                        String::length,
                                        TreeMap::new,
                                        Collectors.mapping(w -> w.charAt(0), Collectors.toList()))),
                words().collect(Collectors.partitioningBy(String::isEmpty)),
                words().collect(
                                Collectors.toMap(
                                        Function.identity(), String::length, Integer::sum)));
        show(
                words().collect(Collectors.averagingInt(String::length)),
                words().collect(Collectors.summingInt(String::length)),
                words().collect(Collectors.maxBy(Comparator.naturalOrder())),
                words().collect(Collectors.reducing(0, String::length, Math::max)),
                words().collect(Collectors.collectingAndThen(Collectors.toList(), List::size)),
                words().collect(
                                Collector.of(
                                        StringBuilder::new,
                                        (b, w) -> b.append(w.charAt(0)),
                                        StringBuilder::append,
                                        StringBuilder::toString)));
        Map<String, Long> counts =
                words().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        show(
                counts.entrySet().stream()
                        .sorted(
                                Map.Entry.<String, Long>comparingByValue()
                                        .reversed()
                                        .thenComparing(Map.Entry.comparingByKey()))
                        .limit(3)
                        .collect(
                                Collectors.toMap(
                                        Map.Entry::getKey,
                                        Map.Entry::getValue,
                                        (a, b) -> a,
                                        LinkedHashMap::new)));
        attempt(() -> words().collect(Collectors.toMap(w -> w, String::length)));
        attempt(() -> words().collect(Collectors.groupingBy(w -> null)));
    }
}
