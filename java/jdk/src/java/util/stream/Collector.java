package java.util.stream;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gathers elements of type T in a container A, and turns that into a result R. */
public interface Collector<T, A, R> {
    Supplier<A> supplier();

    BiConsumer<A, T> accumulator();

    BinaryOperator<A> combiner();

    Function<A, R> finisher();

    Set<Characteristics> characteristics();

    /** What a stream may assume of a collector. */
    enum Characteristics {
        CONCURRENT,
        UNORDERED,
        IDENTITY_FINISH
    }

    static <T, R> Collector<T, R, R> of(
            Supplier<R> supplier,
            BiConsumer<R, T> accumulator,
            BinaryOperator<R> combiner,
            Characteristics... characteristics) {
        return Collector.<T, R, R>of(
                supplier, accumulator, combiner, result -> result, characteristics);
    }

    static <T, A, R> Collector<T, A, R> of(
            Supplier<A> supplier,
            BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner,
            Function<A, R> finisher,
            Characteristics... characteristics) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() {
                return supplier;
            }

            public BiConsumer<A, T> accumulator() {
                return accumulator;
            }

            public BinaryOperator<A> combiner() {
                return combiner;
            }

            public Function<A, R> finisher() {
                return finisher;
            }

            public Set<Characteristics> characteristics() {
                Set<Characteristics> set = new HashSet<Characteristics>();
                for (Characteristics c : characteristics) {
                    set.add(c);
                }
                return set;
            }
        };
    }
}
