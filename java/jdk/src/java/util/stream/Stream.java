package java.util.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A lazy sequence of elements. A parallel stream runs like a sequential one. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> test);

    <R> Stream<R> map(Function<? super T, ? extends R> mapper);

    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);

    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);

    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);

    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);

    Stream<T> sorted();

    Stream<T> sorted(Comparator<? super T> order);

    Stream<T> limit(long count);

    Stream<T> skip(long count);

    void forEach(Consumer<? super T> action);

    Object[] toArray();

    long count();

    Optional<T> reduce(BinaryOperator<T> operator);

    <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner);

    <R, A> R collect(Collector<? super T, A, R> collector);

    boolean anyMatch(Predicate<? super T> test);

    Optional<T> findFirst();

    default IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return new IntPipeline(this.<Integer>map(e -> mapper.applyAsInt(e)));
    }

    default LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return new LongPipeline(this.<Long>map(e -> mapper.applyAsLong(e)));
    }

    default DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return new DoublePipeline(this.<Double>map(e -> mapper.applyAsDouble(e)));
    }

    default Stream<T> distinct() {
        Set<T> seen = new HashSet<T>();
        return filter(e -> seen.add(e));
    }

    default Stream<T> peek(Consumer<? super T> action) {
        return filter(
                e -> {
                    action.accept(e);
                    return true;
                });
    }

    default void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    default <A> A[] toArray(IntFunction<A[]> generator) {
        Object[] all = toArray();
        A[] result = generator.apply(all.length);
        System.arraycopy(all, 0, result, 0, all.length);
        return result;
    }

    default T reduce(T identity, BinaryOperator<T> operator) {
        return this.<T>reduce(identity, operator, operator);
    }

    default <R> R collect(
            Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        R result = supplier.get();
        forEach(e -> accumulator.accept(result, e));
        return result;
    }

    default Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    default Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    default boolean allMatch(Predicate<? super T> test) {
        return !anyMatch(e -> !test.test(e));
    }

    default boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    default Optional<T> findAny() {
        return findFirst();
    }

    static <T> Stream<T> empty() {
        return new Pipeline<T>(() -> Cursor.END);
    }

    static <T> Stream<T> of(T element) {
        return Collections.<T>singletonList(element).stream();
    }

    @SafeVarargs
    static <T> Stream<T> of(T... elements) {
        int length = elements.length;
        return new Pipeline<T>(
                new Cursor() {
                    private int index;

                    public Object next() {
                        return index < length ? elements[index++] : END;
                    }
                });
    }

    static <T> Stream<T> generate(Supplier<T> supplier) {
        return new Pipeline<T>(() -> supplier.get());
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> step) {
        return new Pipeline<T>(
                new Cursor() {
                    private Object last = END;

                    public Object next() {
                        last = last == END ? seed : step.apply((T) last);
                        return last;
                    }
                });
    }

    static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
        Cursor first = ((Pipeline<?>) a).take();
        Cursor second = ((Pipeline<?>) b).take();
        Cursor both =
                new Cursor() {
                    private boolean inFirst = true;

                    public Object next() {
                        Object e = inFirst ? first.next() : END;
                        inFirst = e != END;
                        return inFirst ? e : second.next();
                    }
                };
        return new Pipeline<T>(both).onClose(a::close).onClose(b::close);
    }

    static <T> Builder<T> builder() {
        return new Builder<T>() {
            private final List<T> elements = new ArrayList<T>();
            private boolean built;

            public void accept(T e) {
                checkOpen();
                elements.add(e);
            }

            public Stream<T> build() {
                checkOpen();
                built = true;
                return elements.stream();
            }

            private void checkOpen() {
                if (built) {
                    throw new IllegalStateException();
                }
            }
        };
    }

    /** Gathers the elements of a stream one by one. */
    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T e) {
            accept(e);
            return this;
        }
    }
}
