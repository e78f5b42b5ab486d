package java.util.concurrent;

/** A blocking queue of fixed capacity. */
public class ArrayBlockingQueue<E> extends BoundedQueue<E> {
    public ArrayBlockingQueue(int capacity) {
        super(capacity);
    }
}
