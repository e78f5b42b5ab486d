package java.util.stream;

import java.util.Collections;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes streams of spliterators. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        Stream<T> stream = new Pipeline<T>(new Puller<T>(Objects.requireNonNull(source)));
        return parallel ? stream.parallel() : stream;
    }

    public static <T> Stream<T> stream(
            Supplier<? extends Spliterator<T>> source, int characteristics, boolean parallel) {
        return new Pipeline<Object>(
                        new Puller<Object>(Collections.<Object>singleton(source).spliterator()))
                .<T>flatMap(once -> StreamSupport.<T>stream(source.get(), parallel));
    }

    private static final class Puller<T> implements Cursor, Consumer<T> {
        private final Spliterator<T> source;
        private T element;

        Puller(Spliterator<T> source) {
            this.source = source;
        }

        public void accept(T e) {
            element = e;
        }

        public Object next() {
            return source.tryAdvance(this) ? element : END;
        }
    }
}
