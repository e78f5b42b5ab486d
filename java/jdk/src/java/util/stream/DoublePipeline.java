package java.util.stream;

import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;

/** The implementation of DoubleStream. */
final class DoublePipeline extends Stage<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Stream<Double> boxes) {
        super((Pipeline<Double>) boxes);
    }

    public Stream<Double> boxed() {
        return new Pipeline<Double>(this);
    }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> boxes = boxed().iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() {
                return boxes.hasNext();
            }

            public double nextDouble() {
                return boxes.next();
            }
        };
    }

    static OptionalDouble unbox(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }
}
