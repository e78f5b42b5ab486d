package java.util.concurrent;

import java.util.Collection;

/** The implementation of the blocking queues. */
abstract class BoundedQueue<E> extends SnapshotQueue<E> implements BlockingQueue<E> {
    private final int capacity;

    BoundedQueue(int capacity) {
        if (capacity <= 0) {
            throw new IllegalArgumentException();
        }
        this.capacity = capacity;
    }

    public int remainingCapacity() {
        return capacity - size();
    }

    public boolean offer(E e) {
        return size() < capacity && super.offer(e);
    }

    public synchronized void put(E e) throws InterruptedException {
        while (!offer(e)) {
            wait();
        }
    }

    public synchronized E take() throws InterruptedException {
        while (isEmpty()) {
            wait();
        }
        return poll();
    }

    public synchronized boolean offer(E e, long timeout, TimeUnit unit)
            throws InterruptedException {
        return unit.await(this, timeout, () -> size() < capacity) && offer(e);
    }

    public synchronized E poll(long timeout, TimeUnit unit) throws InterruptedException {
        unit.await(this, timeout, () -> !isEmpty());
        return poll();
    }

    public int drainTo(Collection<? super E> c) {
        int count = 0;
        for (; !isEmpty(); count++) {
            c.add(poll());
        }
        return count;
    }
}
