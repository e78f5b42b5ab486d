package java.util.stream;

import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A stream of long values. Each operation is that of the boxed stream. */
public interface LongStream extends BaseStream<Long, LongStream> {
    Stream<Long> boxed();

    PrimitiveIterator.OfLong iterator();

    default LongStream filter(LongPredicate test) {
        return new LongPipeline(boxed().filter(test::test));
    }

    default LongStream map(LongUnaryOperator mapper) {
        return boxed().mapToLong(mapper::applyAsLong);
    }

    default <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return boxed().<U>map(mapper::apply);
    }

    default LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return boxed().flatMapToLong(mapper::apply);
    }

    default LongStream distinct() {
        return new LongPipeline(boxed().distinct());
    }

    default LongStream sorted() {
        return new LongPipeline(boxed().sorted());
    }

    default LongStream peek(LongConsumer action) {
        return new LongPipeline(boxed().peek(action::accept));
    }

    default LongStream limit(long count) {
        return new LongPipeline(boxed().limit(count));
    }

    default LongStream skip(long count) {
        return new LongPipeline(boxed().skip(count));
    }

    default void forEach(LongConsumer action) {
        boxed().forEach(action::accept);
    }

    default void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    default long[] toArray() {
        Object[] boxes = boxed().toArray();
        long[] values = new long[boxes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (Long) boxes[i];
        }
        return values;
    }

    default long reduce(long identity, LongBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsLong);
    }

    default OptionalLong reduce(LongBinaryOperator operator) {
        return LongPipeline.unbox(boxed().reduce(operator::applyAsLong));
    }

    default <R> R collect(
            Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().<R>collect(supplier, accumulator::accept, combiner);
    }

    default LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics statistics = new LongSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    default long sum() {
        return summaryStatistics().getSum();
    }

    default OptionalLong min() {
        return reduce(Math::min);
    }

    default OptionalLong max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        LongSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    default boolean anyMatch(LongPredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(LongPredicate test) {
        return !anyMatch(test.negate());
    }

    default boolean noneMatch(LongPredicate test) {
        return !anyMatch(test);
    }

    default OptionalLong findFirst() {
        return LongPipeline.unbox(boxed().findFirst());
    }

    default OptionalLong findAny() {
        return findFirst();
    }

    default IntStream mapToInt(LongToIntFunction mapper) {
        return boxed().mapToInt(mapper::applyAsInt);
    }

    default DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return boxed().mapToDouble(mapper::applyAsDouble);
    }

    default DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    static LongStream range(long from, long to) {
        return from < to ? rangeClosed(from, to - 1) : empty();
    }

    static LongStream rangeClosed(long from, long to) {
        return new LongPipeline(
                new Pipeline<Long>(
                        new Cursor() {
                            private long next = from;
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

    static LongStream empty() {
        return new LongPipeline(Stream.<Long>empty());
    }

    static LongStream of(long value) {
        return of(new long[] {value});
    }

    static LongStream of(long... values) {
        return IntStream.range(0, values.length).mapToLong(i -> values[i]);
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return new LongPipeline(Stream.<Long>iterate(seed, next::applyAsLong));
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(Stream.<Long>generate(supplier::getAsLong));
    }

    static LongStream concat(LongStream a, LongStream b) {
        return new LongPipeline(Stream.<Long>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Stream.Builder<Long> boxes = Stream.<Long>builder();
        return new Builder() {
            public void accept(long value) {
                boxes.accept(value);
            }

            public LongStream build() {
                return new LongPipeline(boxes.build());
            }
        };
    }

    /** Gathers the values of a stream one by one. */
    interface Builder extends LongConsumer {
        LongStream build();

        default Builder add(long value) {
            accept(value);
            return this;
        }
    }
}
