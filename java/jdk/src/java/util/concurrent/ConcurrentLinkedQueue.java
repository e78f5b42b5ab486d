package java.util.concurrent;

import java.util.Collection;

/** A queue whose iterators show it as it was when they were made. */
public class ConcurrentLinkedQueue<E> extends SnapshotQueue<E> {
    public ConcurrentLinkedQueue() {}

    public ConcurrentLinkedQueue(Collection<? extends E> c) {
        addAll(c);
    }
}
