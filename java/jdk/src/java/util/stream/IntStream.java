package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A stream of int values. Each operation is that of the boxed stream. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    Stream<Integer> boxed();

    PrimitiveIterator.OfInt iterator();

    default IntStream filter(IntPredicate test) {
        return new IntPipeline(boxed().filter(test::test));
    }

    default IntStream map(IntUnaryOperator mapper) {
        return boxed().mapToInt(mapper::applyAsInt);
    }

    default <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return boxed().<U>map(mapper::apply);
    }

    default IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return boxed().flatMapToInt(mapper::apply);
    }

    default IntStream distinct() {
        return new IntPipeline(boxed().distinct());
    }

    default IntStream sorted() {
        return new IntPipeline(boxed().sorted());
    }

    default IntStream peek(IntConsumer action) {
        return new IntPipeline(boxed().peek(action::accept));
    }

    default IntStream limit(long count) {
        return new IntPipeline(boxed().limit(count));
    }

    default IntStream skip(long count) {
        return new IntPipeline(boxed().skip(count));
    }

    default void forEach(IntConsumer action) {
        boxed().forEach(action::accept);
    }

    default void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    default int[] toArray() {
        Object[] boxes = boxed().toArray();
        int[] values = new int[boxes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (Integer) boxes[i];
        }
        return values;
    }

    default int reduce(int identity, IntBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsInt);
    }

    default OptionalInt reduce(IntBinaryOperator operator) {
        return IntPipeline.unbox(boxed().reduce(operator::applyAsInt));
    }

    default <R> R collect(
            Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().<R>collect(supplier, accumulator::accept, combiner);
    }

    default IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics statistics = new IntSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    default int sum() {
        return (int) summaryStatistics().getSum();
    }

    default OptionalInt min() {
        return reduce(Math::min);
    }

    default OptionalInt max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        IntSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    default boolean anyMatch(IntPredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(IntPredicate test) {
        return !anyMatch(test.negate());
    }

    default boolean noneMatch(IntPredicate test) {
        return !anyMatch(test);
    }

    default OptionalInt findFirst() {
        return IntPipeline.unbox(boxed().findFirst());
    }

    default OptionalInt findAny() {
        return findFirst();
    }

    default LongStream mapToLong(IntToLongFunction mapper) {
        return boxed().mapToLong(mapper::applyAsLong);
    }

    default DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return boxed().mapToDouble(mapper::applyAsDouble);
    }

    default LongStream asLongStream() {
        return mapToLong(value -> value);
    }

    default DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    static IntStream range(int from, int to) {
        return from < to ? rangeClosed(from, to - 1) : empty();
    }

    static IntStream rangeClosed(int from, int to) {
        return new IntPipeline(
                new Pipeline<Integer>(
                        new Cursor() {
                            private int next = from;
                            private boolean more = from <= to;

                            public Object next() {
                                if (!more) {
                                    return END;
                                }
                                more = next < to;
                                return next++;
                            }
                        }));
    }

    static IntStream empty() {
        return new IntPipeline(Stream.<Integer>empty());
    }

    static IntStream of(int value) {
        return of(new int[] {value});
    }

    static IntStream of(int... values) {
        return range(0, values.length).map(i -> values[i]);
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return new IntPipeline(Stream.<Integer>iterate(seed, next::applyAsInt));
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(Stream.<Integer>generate(supplier::getAsInt));
    }

    static IntStream concat(IntStream a, IntStream b) {
        return new IntPipeline(Stream.<Integer>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Stream.Builder<Integer> boxes = Stream.<Integer>builder();
        return new Builder() {
            public void accept(int value) {
                boxes.accept(value);
            }

            public IntStream build() {
                return new IntPipeline(boxes.build());
            }
        };
    }

    /** Gathers the values of a stream one by one. */
    interface Builder extends IntConsumer {
        IntStream build();

        default Builder add(int value) {
            accept(value);
            return this;
        }
    }
}
