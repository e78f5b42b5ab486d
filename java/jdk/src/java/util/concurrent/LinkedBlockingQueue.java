package java.util.concurrent;

import java.util.Collection;

/** A blocking queue, unbounded unless given a capacity. */
public class LinkedBlockingQueue<E> extends BoundedQueue<E> {
    public LinkedBlockingQueue() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingQueue(int capacity) {
        super(capacity);
    }

    public LinkedBlockingQueue(Collection<? extends E> c) {
        this();
        addAll(c);
    }
}
