package org.apache.hadoop.mapreduce.task;

import java.util.Iterator;

/** Holds the classes through which a reducer reads its values. Their methods are the engine's. */
public class ReduceContextImpl {
    private ReduceContextImpl() {}

    /** Always gives the same iterator. */
    static class ValueIterable<V> implements Iterable<V> {}

    /** Refills one object with each value. */
    static class ValueIterator<V> implements Iterator<V> {
        public void remove() {
            throw new UnsupportedOperationException("remove not implemented");
        }
    }
}
