package java.util.stream;

import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;

/** The implementation of LongStream. */
final class LongPipeline extends Stage<Long, LongStream> implements LongStream {
    LongPipeline(Stream<Long> boxes) {
        super((Pipeline<Long>) boxes);
    }

    public Stream<Long> boxed() {
        return new Pipeline<Long>(this);
    }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> boxes = boxed().iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() {
                return boxes.hasNext();
            }

            public long nextLong() {
                return boxes.next();
            }
        };
    }

    static OptionalLong unbox(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }
}
