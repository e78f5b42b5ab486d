package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The stock collectors. */
public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(
            Supplier<C> factory) {
        return Collectors.<T, C>into(factory, (c, e) -> c.add(e));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>of(
                () -> new StringJoiner(delimiter, prefix, suffix),
                (text, e) -> text.add(e),
                text -> text.toString());
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> add = downstream.accumulator();
        return Collectors.<T, A, R>of(
                downstream.supplier(),
                (a, e) -> add.accept(a, mapper.apply(e)),
                downstream.finisher());
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, S> finisher) {
        return Collectors.<T, A, S>of(
                downstream.supplier(),
                downstream.accumulator(),
                a -> finisher.apply(downstream.finisher().apply(a)));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T>summingLong(e -> 1L);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return Collectors.<T>reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(
            ToIntFunction<? super T> mapper) {
        return Collectors.<T, IntSummaryStatistics>into(
                () -> new IntSummaryStatistics(), (s, e) -> s.accept(mapper.applyAsInt(e)));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> mapper) {
        return Collectors.<T, LongSummaryStatistics>into(
                () -> new LongSummaryStatistics(), (s, e) -> s.accept(mapper.applyAsLong(e)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> mapper) {
        return Collectors.<T, DoubleSummaryStatistics>into(
                () -> new DoubleSummaryStatistics(), (s, e) -> s.accept(mapper.applyAsDouble(e)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), s -> (int) s.getSum());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), s -> s.getSum());
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), s -> s.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return Collectors.<T>averagingLong(e -> mapper.applyAsInt(e));
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), s -> s.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), s -> s.getAverage());
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>reducing(identity, e -> e, operator);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return Collectors.<T, Object[], U>of(
                () -> new Object[] {identity},
                (box, e) -> box[0] = operator.apply((U) box[0], mapper.apply(e)),
                box -> (U) box[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return Collectors.<T, Object[], Optional<T>>of(
                () -> new Object[] {Cursor.END},
                (box, e) -> box[0] = box[0] == Cursor.END ? e : operator.apply((T) box[0], e),
                box -> Optional.<T>ofNullable(box[0] == Cursor.END ? null : (T) box[0]));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(
                classifier, () -> new HashMap<K, D>(), downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier,
            Supplier<M> factory,
            Collector<? super T, A, D> downstream) {
        // The map holds each group's container until the finisher puts the result in its place.
        Function<K, D> open = key -> (D) downstream.supplier().get();
        BiConsumer<A, ? super T> add = downstream.accumulator();
        return Collectors.<T, M, M>of(
                factory,
                (map, e) -> {
                    K key = classifier.apply(e);
                    Objects.requireNonNull(key, "element cannot be mapped to a null key");
                    add.accept((A) map.computeIfAbsent(key, open), e);
                },
                map -> {
                    map.replaceAll((key, group) -> downstream.finisher().apply((A) group));
                    return map;
                });
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier) {
        return groupingByConcurrent(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, ConcurrentMap<K, D>>groupingBy(
                classifier, () -> new ConcurrentHashMap<K, D>(), downstream);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(
            Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> downstream) {
        Supplier<Map<Boolean, D>> halves =
                () -> {
                    Map<Boolean, D> map = new LinkedHashMap<Boolean, D>();
                    map.put(false, (D) downstream.supplier().get());
                    map.put(true, (D) downstream.supplier().get());
                    return map;
                };
        return Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(
                e -> test.test(e), halves, downstream);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> keys, Function<? super T, ? extends U> values) {
        return Collectors.<T, K, U>toMap(keys, values, Collectors.<U>noDuplicates());
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> keys,
            Function<? super T, ? extends U> values,
            BinaryOperator<U> merger) {
        return Collectors.<T, K, U, Map<K, U>>toMap(
                keys, values, merger, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> keys,
            Function<? super T, ? extends U> values,
            BinaryOperator<U> merger,
            Supplier<M> factory) {
        return Collectors.<T, M>into(
                factory, (map, e) -> map.merge(keys.apply(e), values.apply(e), merger));
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> keys, Function<? super T, ? extends U> values) {
        return Collectors.<T, K, U>toConcurrentMap(keys, values, Collectors.<U>noDuplicates());
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> keys,
            Function<? super T, ? extends U> values,
            BinaryOperator<U> merger) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toMap(
                keys, values, merger, () -> new ConcurrentHashMap<K, U>());
    }

    /** Java 8's message names the earlier value, not the key. */
    private static <U> BinaryOperator<U> noDuplicates() {
        return (a, b) -> {
            throw new IllegalStateException("Duplicate key " + a);
        };
    }

    private static <T, R> Collector<T, R, R> into(
            Supplier<R> supplier, BiConsumer<R, T> accumulator) {
        return Collectors.<T, R, R>of(supplier, accumulator, result -> result);
    }

    /** Streams never split, so only a program that calls the combiner itself can miss it. */
    private static <T, A, R> Collector<T, A, R> of(
            Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher) {
        BinaryOperator<A> combiner =
                (a, b) -> {
                    throw mrplay.internal.Unsupported.feature(
                            "the combiners of the stock collectors");
                };
        return Collector.<T, A, R>of(supplier, accumulator, combiner, finisher);
    }
}
