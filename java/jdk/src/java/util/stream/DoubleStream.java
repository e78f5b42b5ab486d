package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A stream of double values. Each operation is that of the boxed stream. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    Stream<Double> boxed();

    PrimitiveIterator.OfDouble iterator();

    default DoubleStream filter(DoublePredicate test) {
        return new DoublePipeline(boxed().filter(test::test));
    }

    default DoubleStream map(DoubleUnaryOperator mapper) {
        return boxed().mapToDouble(mapper::applyAsDouble);
    }

    default <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return boxed().<U>map(mapper::apply);
    }

    default DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return boxed().flatMapToDouble(mapper::apply);
    }

    default DoubleStream distinct() {
        return new DoublePipeline(boxed().distinct());
    }

    default DoubleStream sorted() {
        return new DoublePipeline(boxed().sorted());
    }

    default DoubleStream peek(DoubleConsumer action) {
        return new DoublePipeline(boxed().peek(action::accept));
    }

    default DoubleStream limit(long count) {
        return new DoublePipeline(boxed().limit(count));
    }

    default DoubleStream skip(long count) {
        return new DoublePipeline(boxed().skip(count));
    }

    default void forEach(DoubleConsumer action) {
        boxed().forEach(action::accept);
    }

    default void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    default double[] toArray() {
        Object[] boxes = boxed().toArray();
        double[] values = new double[boxes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (Double) boxes[i];
        }
        return values;
    }

    default double reduce(double identity, DoubleBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsDouble);
    }

    default OptionalDouble reduce(DoubleBinaryOperator operator) {
        return DoublePipeline.unbox(boxed().reduce(operator::applyAsDouble));
    }

    default <R> R collect(
            Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().<R>collect(supplier, accumulator::accept, combiner);
    }

    default DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
        forEach(statistics);
        return statistics;
    }

    default double sum() {
        return summaryStatistics().getSum();
    }

    default OptionalDouble min() {
        return reduce(Math::min);
    }

    default OptionalDouble max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        DoubleSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    default boolean anyMatch(DoublePredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(DoublePredicate test) {
        return !anyMatch(test.negate());
    }

    default boolean noneMatch(DoublePredicate test) {
        return !anyMatch(test);
    }

    default OptionalDouble findFirst() {
        return DoublePipeline.unbox(boxed().findFirst());
    }

    default OptionalDouble findAny() {
        return findFirst();
    }

    default IntStream mapToInt(DoubleToIntFunction mapper) {
        return boxed().mapToInt(mapper::applyAsInt);
    }

    default LongStream mapToLong(DoubleToLongFunction mapper) {
        return boxed().mapToLong(mapper::applyAsLong);
    }

    static DoubleStream empty() {
        return new DoublePipeline(Stream.<Double>empty());
    }

    static DoubleStream of(double value) {
        return of(new double[] {value});
    }

    static DoubleStream of(double... values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]);
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return new DoublePipeline(Stream.<Double>iterate(seed, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(Stream.<Double>generate(supplier::getAsDouble));
    }

    static DoubleStream concat(DoubleStream a, DoubleStream b) {
        return new DoublePipeline(Stream.<Double>concat(a.boxed(), b.boxed()));
    }

    static Builder builder() {
        Stream.Builder<Double> boxes = Stream.<Double>builder();
        return new Builder() {
            public void accept(double value) {
                boxes.accept(value);
            }

            public DoubleStream build() {
                return new DoublePipeline(boxes.build());
            }
        };
    }

    /** Gathers the values of a stream one by one. */
    interface Builder extends DoubleConsumer {
        DoubleStream build();

        default Builder add(double value) {
            accept(value);
            return this;
        }
    }
}
