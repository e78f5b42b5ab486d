package java.util.stream;

import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;

/** The implementation of IntStream. */
final class IntPipeline extends Stage<Integer, IntStream> implements IntStream {
    IntPipeline(Stream<Integer> boxes) {
        super((Pipeline<Integer>) boxes);
    }

    public Stream<Integer> boxed() {
        return new Pipeline<Integer>(this);
    }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> boxes = boxed().iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() {
                return boxes.hasNext();
            }

            public int nextInt() {
                return boxes.next();
            }
        };
    }

    static OptionalInt unbox(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }
}
