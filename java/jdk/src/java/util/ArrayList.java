package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list in an array that grows. Go has add(E) and reserve. */
public class ArrayList<E> extends AbstractList<E>
        implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] EMPTY = {};
    Object[] elementData;
    int size;

    public ArrayList() {
        elementData = EMPTY;
    }

    public ArrayList(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        elementData = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> c) {
        elementData = EMPTY;
        insert(0, c.toArray());
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index >= size) {
            throw outOfBounds(index);
        }
        return (E) elementData[index];
    }

    public E set(int index, E element) {
        if (index >= size) {
            throw outOfBounds(index);
        }
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    public void add(int index, E element) {
        checkPosition(index);
        openGap(index, 1);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> c) {
        return insert(size, c.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        checkPosition(index);
        return insert(index, c.toArray());
    }

    public E remove(int index) {
        if (index >= size) {
            throw outOfBounds(index);
        }
        E old = (E) elementData[index];
        closeGap(index, index + 1);
        return old;
    }

    public boolean remove(Object o) {
        int index = indexOf(o);
        if (index >= 0) {
            closeGap(index, index + 1);
        }
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int expected = modCount;
        Object[] kept = new Object[size];
        int n = 0;
        for (int i = 0; i < kept.length; i++) {
            if (!filter.test((E) elementData[i])) {
                kept[n++] = elementData[i];
            }
            checkUnchanged(expected);
        }
        if (n == size) {
            return false;
        }
        elementData = kept;
        size = n;
        modCount++;
        return true;
    }

    protected void removeRange(int fromIndex, int toIndex) {
        closeGap(fromIndex, toIndex);
    }

    public void clear() {
        closeGap(0, size);
    }

    public boolean contains(Object o) {
        return indexOf(o) >= 0;
    }

    public int indexOf(Object o) {
        for (int i = 0; i < size; i++) {
            if (o == null ? elementData[i] == null : o.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public Object[] toArray() {
        Object[] copy = new Object[size];
        System.arraycopy(elementData, 0, copy, 0, size);
        return copy;
    }

    public Iterator<E> iterator() {
        return new Itr<E>(this);
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > size) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return super.listIterator(index);
    }

    public List<E> subList(int fromIndex, int toIndex) {
        return new SubList<E>(this, fromIndex, toIndex);
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) {
            action.accept((E) elementData[i]);
        }
        checkUnchanged(expected);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        super.replaceAll(operator);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        RunSort.sort(elementData, 0, size, order);
        checkUnchanged(expected);
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        reserve(capacity);
    }

    public void trimToSize() {
        modCount++;
        moveTo(size);
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.moveTo(size);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    private void moveTo(int capacity) {
        Object[] moved = new Object[capacity];
        System.arraycopy(elementData, 0, moved, 0, size);
        elementData = moved;
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int length) {
        reserve(size + length);
        System.arraycopy(elementData, index, elementData, index + length, size - index);
        size += length;
        modCount++;
    }

    private void closeGap(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, size - to);
        for (int n = to - from; n > 0; n--) {
            elementData[--size] = null;
        }
        modCount++;
    }

    /** The cursor of for-each loops, which reads the array with no further calls. */
    private static final class Itr<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int cursor;
        private int expected;
        private boolean removable;

        Itr(ArrayList<E> list) {
            this.list = list;
            expected = list.modCount;
        }

        public boolean hasNext() {
            return cursor != list.size;
        }

        public E next() {
            if (list.modCount != expected) {
                throw new ConcurrentModificationException();
            }
            if (cursor >= list.size) {
                throw new NoSuchElementException();
            }
            removable = true;
            return (E) list.elementData[cursor++];
        }

        public void remove() {
            if (!removable) {
                throw new IllegalStateException();
            }
            list.checkUnchanged(expected);
            list.remove(--cursor);
            removable = false;
            expected = list.modCount;
        }
    }

    /** Has Java's name, which shows when a program casts it to ArrayList. */
    private static final class SubList<E> extends java.util.SubList<E> implements RandomAccess {
        SubList(AbstractList<E> parent, int from, int to) {
            super(parent, from, to);
        }
    }
}
