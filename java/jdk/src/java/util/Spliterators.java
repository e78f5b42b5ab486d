package java.util;

import java.util.function.Consumer;
import java.util.stream.StreamSupport;

/** Makes spliterators of collections, arrays and iterators. */
public final class Spliterators {
    private static final int COUNTED = Spliterator.SIZED | Spliterator.SUBSIZED;

    private Spliterators() {}

    public static <T> Spliterator<T> emptySpliterator() {
        return Spliterators.<T>spliterator(new Object[0], 0);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
        return Spliterators.<T>spliterator(Arrays.asList((T[]) array), characteristics);
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> c, int characteristics) {
        return new Walk<T>(c, null, c.size(), characteristics | COUNTED);
    }

    public static <T> Spliterator<T> spliterator(
            Iterator<? extends T> it, long size, int characteristics) {
        return new Walk<T>(null, Objects.requireNonNull(it), size, characteristics | COUNTED);
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(
            Iterator<? extends T> it, int characteristics) {
        return new Walk<T>(
                null, Objects.requireNonNull(it), Long.MAX_VALUE, characteristics & ~COUNTED);
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return StreamSupport.stream((Spliterator<T>) source, false).iterator();
    }

    /** A spliterator built on tryAdvance. */
    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = characteristics;
        }

        public Spliterator<T> trySplit() {
            return null;
        }

        public long estimateSize() {
            return size;
        }

        public int characteristics() {
            return characteristics;
        }
    }

    /** Follows an iterator. A collection's is taken late, so changes before the first use show. */
    private static final class Walk<T> extends AbstractSpliterator<T> {
        private final Collection<? extends T> collection;
        private Iterator<? extends T> it;

        Walk(
                Collection<? extends T> collection,
                Iterator<? extends T> it,
                long size,
                int characteristics) {
            super(size, characteristics);
            this.collection = collection;
            this.it = it;
        }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (it == null) {
                it = collection.iterator();
            }
            if (!it.hasNext()) {
                return false;
            }
            action.accept(it.next());
            return true;
        }
    }
}
