package java.util;

import java.io.Serializable;

/** A deque in a circular array, whose length is a power of two. */
public class ArrayDeque<E> extends AbstractCollection<E>
        implements Deque<E>, Cloneable, Serializable {
    private Object[] elements = new Object[16];
    private int head;
    private int size;

    public ArrayDeque() {}

    public ArrayDeque(int capacity) {}

    public ArrayDeque(Collection<? extends E> c) {
        addAll(c);
    }

    public int size() {
        return size;
    }

    public boolean add(E e) {
        addLast(e);
        return true;
    }

    public void addFirst(E e) {
        makeRoomFor(e);
        head = slot(-1);
        elements[head] = e;
        size++;
    }

    public void addLast(E e) {
        makeRoomFor(e);
        elements[slot(size++)] = e;
    }

    public E peekFirst() {
        return (E) elements[head];
    }

    public E peekLast() {
        return (E) elements[slot(size - 1)];
    }

    public E pollFirst() {
        E first = (E) elements[head];
        if (first != null) {
            elements[head] = null;
            head = slot(1);
            size--;
        }
        return first;
    }

    public E pollLast() {
        E last = peekLast();
        if (last != null) {
            elements[slot(--size)] = null;
        }
        return last;
    }

    public void clear() {
        elements = new Object[16];
        head = 0;
        size = 0;
    }

    public Iterator<E> iterator() {
        return new DeqIterator(head, slot(size), 1);
    }

    public Iterator<E> descendingIterator() {
        return new DeqIterator(slot(size - 1), slot(-1), -1);
    }

    public ArrayDeque<E> clone() {
        return new ArrayDeque<E>(this);
    }

    private int slot(int index) {
        return (head + index) & (elements.length - 1);
    }

    /** Keeps one slot free, so that the ends of a full deque differ. */
    private void makeRoomFor(E e) {
        Objects.requireNonNull(e);
        if (size + 1 < elements.length) {
            return;
        }
        Object[] larger = new Object[2 * elements.length];
        for (int i = 0; i < size; i++) {
            larger[i] = elements[slot(i)];
        }
        elements = larger;
        head = 0;
    }

    /** Like Java's, fails only if the far end has moved or the next element is gone. */
    private final class DeqIterator implements Iterator<E> {
        private final int step;
        private int cursor;
        private int fence;
        private int last = -1;

        DeqIterator(int cursor, int fence, int step) {
            this.cursor = cursor;
            this.fence = fence;
            this.step = step;
        }

        public boolean hasNext() {
            return cursor != fence;
        }

        public E next() {
            if (cursor == fence) {
                throw new NoSuchElementException();
            }
            E e = (E) elements[cursor];
            if (e == null || fence != slot(step > 0 ? size : -1)) {
                throw new ConcurrentModificationException();
            }
            last = cursor;
            cursor = (cursor + step) & (elements.length - 1);
            return e;
        }

        public void remove() {
            if (last < 0) {
                throw new IllegalStateException();
            }
            for (int i = (last - head) & (elements.length - 1); i < size; i++) {
                elements[slot(i)] = elements[slot(i + 1)];
            }
            size--;
            if (step > 0) {
                cursor = last;
                fence = slot(size);
            }
            last = -1;
        }
    }
}
