package java.util.stream;

import java.util.Spliterator;
import java.util.Spliterators;

/** One link in a chain of stream operations, which can be used once. */
abstract class Stage<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    /** The first link, which holds the state of the whole chain. */
    private final Stage<?, ?> source;

    private Cursor cursor;
    private boolean parallel;
    private Runnable closer;

    Stage(Cursor cursor) {
        source = this;
        this.cursor = cursor;
    }

    Stage(Stage<?, ?> previous) {
        this(previous, previous.take());
    }

    Stage(Stage<?, ?> previous, Cursor cursor) {
        source = previous.source;
        this.cursor = cursor;
    }

    /** Hands over the elements, after which this link is spent. */
    final Cursor take() {
        Cursor taken = cursor;
        if (taken == null) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
        cursor = null;
        return taken;
    }

    public Spliterator<T> spliterator() {
        return Spliterators.<T>spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }

    public boolean isParallel() {
        return source.parallel;
    }

    public S sequential() {
        source.parallel = false;
        return (S) this;
    }

    public S parallel() {
        source.parallel = true;
        return (S) this;
    }

    public S unordered() {
        return (S) this;
    }

    public S onClose(Runnable handler) {
        Runnable earlier = source.closer;
        source.closer =
                () -> {
                    try {
                        if (earlier != null) {
                            earlier.run();
                        }
                    } finally {
                        handler.run();
                    }
                };
        return (S) this;
    }

    public void close() {
        Runnable handlers = source.closer;
        source.closer = null;
        cursor = null;
        if (handlers != null) {
            handlers.run();
        }
    }
}
