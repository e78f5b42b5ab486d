package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Predicate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Helpers for any Iterable. The views are lazy, so they suit Hadoop's reused values. */
public final class Iterables {
    private Iterables() {}

    public static int size(Iterable<?> items) {
        return items instanceof Collection
                ? ((Collection<?>) items).size()
                : (int) stream(items).count();
    }

    public static boolean isEmpty(Iterable<?> items) {
        return !items.iterator().hasNext();
    }

    public static boolean contains(Iterable<?> items, Object value) {
        return any(items, e -> Objects.equals(value, e));
    }

    public static int frequency(Iterable<?> items, Object value) {
        return size(filter(items, e -> Objects.equals(value, e)));
    }

    public static String toString(Iterable<?> items) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object e : items) {
            text.add(String.valueOf(e));
        }
        return text.toString();
    }

    public static <T> boolean addAll(Collection<T> target, Iterable<? extends T> items) {
        boolean changed = false;
        for (T e : items) {
            changed |= target.add(e);
        }
        return changed;
    }

    public static <T> T[] toArray(Iterable<? extends T> items, Class<T> type) {
        return Lists.<T>newArrayList(items)
                .toArray((T[]) java.lang.reflect.Array.newInstance(type, 0));
    }

    public static <T> T get(Iterable<T> items, int position) {
        if (items instanceof List) {
            return ((List<T>) items).get(position);
        }
        int count = 0;
        for (T e : items) {
            if (count++ == position) {
                return e;
            }
        }
        throw new IndexOutOfBoundsException(
                "position ("
                        + position
                        + ") must be less than the number of elements that remained ("
                        + count
                        + ")");
    }

    public static <T> T getFirst(Iterable<T> items, T fallback) {
        Iterator<T> it = items.iterator();
        return it.hasNext() ? it.next() : fallback;
    }

    public static <T> T getLast(Iterable<T> items) {
        Iterator<T> it = items.iterator();
        return last(it.next(), it);
    }

    public static <T> T getLast(Iterable<T> items, T fallback) {
        return last(fallback, items.iterator());
    }

    public static <T> T getOnlyElement(Iterable<T> items) {
        Iterator<T> it = items.iterator();
        T only = it.next();
        if (!it.hasNext()) {
            return only;
        }
        StringBuilder text = new StringBuilder("expected one element but was: <" + only);
        for (int i = 0; i < 4 && it.hasNext(); i++) {
            text.append(", ").append(it.next());
        }
        throw new IllegalArgumentException(text + (it.hasNext() ? ", ...>" : ">"));
    }

    public static <T> boolean any(Iterable<T> items, Predicate<? super T> test) {
        return stream(items).anyMatch(e -> test.apply(e));
    }

    public static <T> boolean all(Iterable<T> items, Predicate<? super T> test) {
        return stream(items).allMatch(e -> test.apply(e));
    }

    public static <T> T find(Iterable<T> items, Predicate<? super T> test) {
        return filter(items, test).iterator().next();
    }

    public static <T> Iterable<T> filter(Iterable<T> items, Predicate<? super T> test) {
        return new View<T>(() -> stream(items).filter(e -> test.apply(e)));
    }

    public static <F, T> Iterable<T> transform(
            Iterable<F> items, Function<? super F, ? extends T> function) {
        return new View<T>(() -> stream(items).<T>map(e -> function.apply(e)));
    }

    public static <T> Iterable<T> limit(Iterable<T> items, int count) {
        return new View<T>(() -> stream(items).limit(count));
    }

    public static <T> Iterable<T> skip(Iterable<T> items, int count) {
        return new View<T>(() -> stream(items).skip(count));
    }

    @SafeVarargs
    public static <T> Iterable<T> concat(Iterable<? extends T>... parts) {
        return new View<T>(
                () -> Arrays.asList(parts).stream().<T>flatMap(part -> stream((Iterable<T>) part)));
    }

    private static <T> T last(T last, Iterator<T> it) {
        while (it.hasNext()) {
            last = it.next();
        }
        return last;
    }

    private static <T> Stream<T> stream(Iterable<T> items) {
        return StreamSupport.stream(items.spliterator(), false);
    }

    private static final class View<T> implements Iterable<T> {
        private final Supplier<Stream<T>> source;

        View(Supplier<Stream<T>> source) {
            this.source = source;
        }

        public Iterator<T> iterator() {
            return source.get().iterator();
        }

        public String toString() {
            return Iterables.toString(this);
        }
    }
}
