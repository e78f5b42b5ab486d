package java.util;

import java.io.Serializable;

/** A binary heap. Iteration shows the heap's array, so ties must move as they do in Java. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> comparator;
    private final Comparator<Object> order;
    private Object[] heap = new Object[11];
    private int size;
    private int modCount;

    public PriorityQueue() {
        this(1, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> comparator) {
        this(1, comparator);
    }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.comparator = comparator;
        order = Orders.orNatural(comparator);
    }

    public PriorityQueue(Collection<? extends E> c) {
        this(1, (Comparator<? super E>) comparatorOf(c));
        for (E e : c) {
            reserve();
            heap[size++] = Objects.requireNonNull(e);
        }
        if (!(c instanceof SortedSet || c instanceof PriorityQueue)) {
            for (int i = size / 2 - 1; i >= 0; i--) {
                sink(i, heap[i]);
            }
        }
    }

    private static Comparator<?> comparatorOf(Collection<?> c) {
        if (c instanceof SortedSet) {
            return ((SortedSet<?>) c).comparator();
        }
        return c instanceof PriorityQueue ? ((PriorityQueue<?>) c).comparator() : null;
    }

    public Comparator<? super E> comparator() {
        return comparator;
    }

    public int size() {
        return size;
    }

    public boolean offer(E e) {
        Objects.requireNonNull(e);
        reserve();
        modCount++;
        rise(size++, e);
        return true;
    }

    public E peek() {
        return (E) heap[0];
    }

    public E poll() {
        E least = (E) heap[0];
        if (size > 0) {
            removeAt(0);
        }
        return least;
    }

    public void clear() {
        heap = new Object[11];
        size = 0;
        modCount++;
    }

    public Iterator<E> iterator() {
        return new Itr();
    }

    private void reserve() {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
    }

    /** Fills the hole with the last element, and returns that if it came to rest before index. */
    private Object removeAt(int index) {
        modCount++;
        Object moved = heap[--size];
        heap[size] = null;
        if (index == size) {
            return null;
        }
        return sink(index, moved) == index && rise(index, moved) < index ? moved : null;
    }

    private int rise(int hole, Object e) {
        while (hole > 0 && order.compare(e, heap[(hole - 1) >> 1]) < 0) {
            heap[hole] = heap[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        heap[hole] = e;
        return hole;
    }

    private int sink(int hole, Object e) {
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && order.compare(heap[child], heap[child + 1]) > 0) {
                child++;
            }
            if (order.compare(e, heap[child]) <= 0) {
                break;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = e;
        return hole;
    }

    private final class Itr implements Iterator<E> {
        /** Elements that a removal lifted behind the cursor; they are visited last. */
        private ArrayDeque<Object> missed;

        private int cursor;
        private Object last;
        private boolean lastWasMissed;
        private int expected = modCount;

        public boolean hasNext() {
            return cursor < size || (missed != null && !missed.isEmpty());
        }

        public E next() {
            checkUnchanged();
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            lastWasMissed = cursor >= size;
            last = lastWasMissed ? missed.poll() : heap[cursor++];
            return (E) last;
        }

        public void remove() {
            checkUnchanged();
            if (last == null) {
                throw new IllegalStateException();
            }
            if (lastWasMissed) {
                int index = 0;
                while (heap[index] != last) {
                    index++;
                }
                removeAt(index);
            } else {
                Object lifted = removeAt(cursor - 1);
                if (lifted == null) {
                    cursor--;
                } else {
                    missed = missed == null ? new ArrayDeque<Object>() : missed;
                    missed.add(lifted);
                }
            }
            last = null;
            expected = modCount;
        }

        private void checkUnchanged() {
            if (modCount != expected) {
                throw new ConcurrentModificationException();
            }
        }
    }
}
