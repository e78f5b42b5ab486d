package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The implementation of Stream: each operation wraps the cursor of the one before. */
final class Pipeline<T> extends Stage<T, Stream<T>> implements Stream<T> {
    private static final Object END = Cursor.END;

    Pipeline(Cursor source) {
        super(source);
    }

    Pipeline(Stage<T, ?> previous) {
        super(previous);
    }

    private Pipeline(Stage<?, ?> previous, Cursor cursor) {
        super(previous, cursor);
    }

    public Stream<T> filter(Predicate<? super T> test) {
        Cursor in = take();
        return new Pipeline<T>(
                this,
                () -> {
                    Object e = in.next();
                    while (e != END && !test.test((T) e)) {
                        e = in.next();
                    }
                    return e;
                });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        Cursor in = take();
        return new Pipeline<R>(
                this,
                () -> {
                    Object e = in.next();
                    return e == END ? END : mapper.apply((T) e);
                });
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return this.<R>flatten(mapper);
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntPipeline(this.<Integer>flatten(mapper));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongPipeline(this.<Long>flatten(mapper));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoublePipeline(this.<Double>flatten(mapper));
    }

    private <R> Stream<R> flatten(Function<? super T, ?> mapper) {
        Cursor parts = ((Pipeline<Object>) this.<Object>map(mapper)).take();
        return new Pipeline<R>(
                this,
                new Cursor() {
                    private Stage<?, ?> part;
                    private Cursor inner;

                    public Object next() {
                        while (true) {
                            if (part != null) {
                                Object e = inner.next();
                                if (e != END) {
                                    return e;
                                }
                                part.close();
                                part = null;
                            }
                            Object following = parts.next();
                            if (following == END) {
                                return END;
                            }
                            part = (Stage<?, ?>) following;
                            inner = part == null ? null : part.take();
                        }
                    }
                });
    }

    public Stream<T> sorted() {
        return sortedBy(null);
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return sortedBy(Objects.requireNonNull(order));
    }

    private Stream<T> sortedBy(Comparator<? super T> order) {
        Stream<T> in = new Pipeline<T>(this);
        return new Pipeline<T>(
                this,
                new Cursor() {
                    private T[] sorted;
                    private int index;

                    public Object next() {
                        if (sorted == null) {
                            sorted = (T[]) in.toArray();
                            Arrays.sort(sorted, order);
                        }
                        return index < sorted.length ? sorted[index++] : END;
                    }
                });
    }

    public Stream<T> limit(long count) {
        long[] left = countdown(count);
        Cursor in = take();
        return new Pipeline<T>(this, () -> left[0]-- > 0 ? in.next() : END);
    }

    public Stream<T> skip(long count) {
        long[] left = countdown(count);
        return filter(e -> left[0]-- <= 0);
    }

    private static long[] countdown(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
        return new long[] {count};
    }

    public void forEach(Consumer<? super T> action) {
        Cursor in = take();
        for (Object e = in.next(); e != END; e = in.next()) {
            action.accept((T) e);
        }
    }

    public Object[] toArray() {
        List<T> all = new ArrayList<T>();
        forEach(e -> all.add(e));
        return all.toArray();
    }

    public long count() {
        long count = 0;
        for (Cursor in = take(); in.next() != END; ) {
            count++;
        }
        return count;
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        Cursor in = take();
        Object first = in.next();
        return first == END
                ? Optional.<T>empty()
                : Optional.<T>of(new Pipeline<T>(in).reduce((T) first, operator));
    }

    public <U> U reduce(
            U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        Cursor in = take();
        U result = identity;
        for (Object e = in.next(); e != END; e = in.next()) {
            result = accumulator.apply(result, (T) e);
        }
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A result = this.<A>collect(collector.supplier(), collector.accumulator(), null);
        return collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)
                ? (R) result
                : collector.finisher().apply(result);
    }

    public boolean anyMatch(Predicate<? super T> test) {
        return ((Pipeline<T>) filter(test)).take().next() != END;
    }

    public Optional<T> findFirst() {
        Object first = take().next();
        return first == END ? Optional.<T>empty() : Optional.<T>of((T) first);
    }

    public Iterator<T> iterator() {
        Cursor in = take();
        return new Iterator<T>() {
            private Object ahead;
            private boolean fetched;

            public boolean hasNext() {
                if (!fetched) {
                    ahead = in.next();
                    fetched = true;
                }
                return ahead != END;
            }

            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                fetched = false;
                return (T) ahead;
            }
        };
    }
}
