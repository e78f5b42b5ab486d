import static java.util.Comparator.*;
import static java.util.stream.Collectors.*;

import java.io.IOException;
import java.io.Serializable;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Lambdas, method references, and inference through streams. */
public class Lambdas {
    static class Person {
        final String name, city;
        final int age;

        Person(String name, String city, int age) {
            this.name = name;
            this.city = city;
            this.age = age;
        }

        String name() { return name; }

        String city() { return city; }

        int age() { return age; }

        public String toString() { return name; }

        Supplier<Boolean> isSelf() {
            Predicate<Object> same = super::equals;
            return () -> same.test(this);
        }
    }

    interface Risky<T, E extends Exception> {
        T get() throws E;
    }

    static <T, E extends Exception> T run(Risky<T, E> action) throws E { return action.get(); }

    static <A, B, C> Function<A, C> compose(Function<B, C> g, Function<A, B> f) { return a -> g.apply(f.apply(a)); }

    static void say(Object o) { System.out.println(o); }

    static String where() {
        StackTraceElement e = new Throwable().getStackTrace()[1];
        return e.getClassName() + "." + e.getMethodName() + ":" + e.getLineNumber();
    }

    static Supplier<String> inField = () -> where();

    static void frames() {
        Supplier<Supplier<String>> nested = () -> {
            say(where());
            return () -> where();
        };
        say(nested.get().get() + " " + inField.get());
        say(new StringBuilder()
            .append(where())
            .append(
                where()));
    }

    public static void main(String[] args) {
        List<Person> people = Arrays.asList(new Person("Ann", "Oslo", 30), new Person("Bo", "Rome", 25), new Person("Cy", "Oslo", 25));
        say(people.stream().sorted(comparing(Person::city).reversed().thenComparing(Person::age).thenComparing(p -> p.name, reverseOrder())).collect(toList()));
        say(people.stream().collect(groupingBy(Person::city, TreeMap::new, mapping(p -> p.name.length(), toList()))));
        say(people.stream().collect(groupingBy(p -> p.age, collectingAndThen(maxBy(comparing(Person::name)), Optional::get))).get(25).city);
        Map<String, Long> counts = people.stream().flatMap(p -> Stream.of(p.city, p.name)).collect(groupingBy(Function.identity(), counting()));
        Map<String, Long> top = counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
            .limit(3)
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
        say(top);
        say(Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey().length());
        say(counts.entrySet().stream().sorted(Collections.reverseOrder(Map.Entry.comparingByKey())).map(e -> e.getKey() + e.getValue()).collect(joining(",")));
        say(counts.entrySet().stream().min(comparingLong(Map.Entry::getValue)).map(Map.Entry::getValue).orElseThrow(IllegalStateException::new) + 1);
        say(people.stream().map(p -> new AbstractMap.SimpleEntry<>(p.city, p.age)).collect(toMap(e -> e.getKey(), e -> e.getValue(), Integer::sum)));
        say(people.stream().collect(partitioningBy(p -> p.age > 26, groupingBy(Person::city, summingInt(Person::age)))));
        List<String> names = people.stream().map(Person::name).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        say(Arrays.toString(names.stream().map(String::toUpperCase).toArray(String[]::new)));
        say(people.stream().reduce(0, (sum, p) -> sum + p.age, Integer::sum) * IntStream.rangeClosed(1, 3).boxed().mapToInt(i -> i).sum());
        say(people.stream().map(p -> p.age > 26 ? p.name : p.age).map(Object::toString).collect(toCollection(() -> new TreeSet<String>(reverseOrder()))));
        Map<String, List<Person>> byCity = new TreeMap<>();
        people.forEach(p -> byCity.computeIfAbsent(p.city, k -> new ArrayList<>()).add(p));
        say(byCity.values().stream().flatMap(List::stream).map(Person::isSelf).allMatch(Supplier::get));
        List<? extends Person> some = people;
        say(some.stream().map(p -> p).sorted(comparing(p -> -p.age)).findFirst().get().name);

        Function<String, Integer> digits = compose(s -> s.length(), (String s) -> s + s);
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * b + c;
        BiFunction<String, Object, String> format = String::format;
        Function<int[], int[]> copy = int[]::clone;
        ToLongFunction<Integer> widen = Math::abs;
        Runnable marked = (Runnable & Serializable) () -> say("marked");
        marked.run();
        say(digits.apply("ab") + " " + curried.apply(2).apply(3).applyAsInt(4) + format.apply(" %s ", 1) + copy.apply(new int[2]).length
            + widen.applyAsLong(-3) + (marked instanceof Serializable));
        String bound = "first";
        Supplier<String> early = bound::toUpperCase;
        bound = null;
        say(early.get());
        try {
            early = bound::toUpperCase;
        } catch (NullPointerException e) {
            say("null receiver");
        }
        say(run(() -> 1) + 1);
        try {
            run(() -> { throw new IOException("inferred"); });
        } catch (IOException e) {
            say(e.getMessage());
        }
        frames();
    }
}
