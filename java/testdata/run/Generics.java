import java.io.Serializable;
import java.util.*;
import java.util.function.*;

/** Erasure: where casts and bridges are, and which overload is chosen. */
@SuppressWarnings({"unchecked", "rawtypes"})
public class Generics {
    static void attempt(String what, Runnable action) {
        try {
            action.run();
            System.out.println(what + ": fine");
        } catch (RuntimeException e) {
            System.out.println(what + ": " + e);
        }
    }

    static class Box<T> {
        T value;

        T get() { return value; }

        void put(T value) { this.value = value; }

        class View {
            T seen() { return value; }
        }
    }

    interface Source {
        String get();

        void put(String value);
    }

    static class Names extends Box<String> {
        @Override
        void put(String value) { super.put(value + "!"); }
    }

    static class Open<T> {
        T held;

        public T get() { return held; }

        public void put(T value) { held = value; }
    }

    static class Adapted extends Open<String> implements Source {}

    interface TextSink extends Consumer<String> {
        void accept(String text);
    }

    static <T extends Number & Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 && a.intValue() > 0 ? a : b; }

    static <T> T first(List<? extends T> list) { return list.get(0); }

    static <T> T[] pack(T... items) { return items; }

    static <T> T make(Supplier<T> source) { return source.get(); }

    static <E extends Throwable> void sneak(Throwable t) throws E { throw (E) t; }

    static String pick(long x) { return "long"; }

    static String pick(Integer x) { return "Integer"; }

    static String pick(Object x) { return "Object"; }

    static String pick(Collection<?> x) { return "Collection"; }

    static String pick(int... x) { return "ints"; }

    static String pick(Serializable a, Object... x) { return "rest"; }

    static String use(IntSupplier f) { return "int"; }

    static String use(Supplier<Object> f) { return "object"; }

    static String use(Runnable f) { return "void"; }

    static void nothing() {}

    public static void main(String[] args) {
        List<String> polluted = (List) Arrays.asList(1);
        attempt("as Object", () -> { Object o = polluted.get(0); });
        attempt("dropped", () -> polluted.get(0));
        attempt("as String", () -> { String s = polluted.get(0); });
        attempt("receiver", () -> polluted.get(0).hashCode());
        attempt("each Object", () -> { for (Object o : polluted) {} });
        attempt("each String", () -> { for (String s : polluted) {} });
        attempt("lambda", () -> polluted.forEach(s -> {}));
        attempt("bridge", () -> ((Box) new Names()).put(1));
        attempt("sink", () -> ((Consumer) (TextSink) text -> System.out.println(text)).accept("through a bridge"));
        attempt("array", () -> { Object[] items = new String[1]; items[0] = 1; });
        attempt("sneak", () -> sneak(new IllegalStateException("inferred as unchecked")));
        Adapted adapted = new Adapted();
        ((Source) adapted).put("inherited");
        System.out.println(((Source) adapted).get());
        ((Open) adapted).put(1);
        attempt("inherited result", () -> ((Source) adapted).get());

        Box<Integer> box = new Box<>();
        box.value = 1;
        box.value++;
        box.value += box.new View().seen();
        Box<int[]> arrays = new Box<>();
        arrays.put(new int[] {4});
        arrays.get()[0]++;
        long widened = first(Arrays.asList(5, 6));
        System.out.println(box.get() + " " + arrays.value[0] + " " + larger(2, 3) + " " + widened + " " + first(Arrays.asList(1, 2.5)).intValue());
        System.out.println(pack("a").getClass() + " " + pack(1, 2.0).getClass() + " " + pack(new int[0]).getClass() + " " + pack().getClass());
        System.out.println(make(() -> 5));
        System.out.println(make(ArrayList<String>::new).size());
        System.out.println(pick(1) + pick('c') + pick(Integer.valueOf(1)) + pick(1.0) + pick(new ArrayList<>()) + pick() + pick("a", 1)
            + pick(first(Arrays.asList(1))) + pick(args.length > 0 ? 1 : "x") + pick(Collections.emptySet()));
        System.out.println(use(() -> 1) + use(() -> "s") + use(() -> nothing()) + use(() -> {}) + use(Generics::nothing) + use("s"::length));
    }
}
