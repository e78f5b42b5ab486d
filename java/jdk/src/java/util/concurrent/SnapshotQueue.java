package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;

/** A first-in, first-out queue that may change while it is iterated. */
abstract class SnapshotQueue<E> extends AbstractQueue<E> implements Serializable {
    private final ArrayDeque<E> items = new ArrayDeque<E>();

    public int size() {
        return items.size();
    }

    public E peek() {
        return items.peek();
    }

    public synchronized boolean offer(E e) {
        notifyAll();
        return items.offer(e);
    }

    public synchronized E poll() {
        notifyAll();
        return items.poll();
    }

    public synchronized boolean remove(Object o) {
        notifyAll();
        return items.remove(o);
    }

    public Iterator<E> iterator() {
        Iterator<E> snapshot = new ArrayList<E>(items).iterator();
        return new Iterator<E>() {
            private E last;

            public boolean hasNext() {
                return snapshot.hasNext();
            }

            public E next() {
                last = snapshot.next();
                return last;
            }

            public void remove() {
                snapshot.remove();
                SnapshotQueue.this.remove(last);
            }
        };
    }
}
