package java.util;

import java.io.Serializable;

/** The forerunner of ArrayList, with its own method names and messages. */
public class Vector<E> extends AbstractList<E>
        implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> c) {
        this(c.size());
        addAll(c);
    }

    public int size() {
        return elementCount;
    }

    public int capacity() {
        return elementData.length;
    }

    public void ensureCapacity(int capacity) {
        int old = elementData.length;
        if (capacity > old) {
            elementData =
                    Arrays.copyOf(
                            elementData,
                            Math.max(
                                    capacity,
                                    old + (capacityIncrement > 0 ? capacityIncrement : old)));
        }
    }

    public void trimToSize() {
        elementData = Arrays.copyOf(elementData, elementCount);
    }

    public void setSize(int size) {
        ensureCapacity(size);
        for (int i = size; i < elementCount; i++) {
            elementData[i] = null;
        }
        elementCount = size;
        modCount++;
    }

    public E get(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return (E) elementData[index];
    }

    public E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public void add(int index, E element) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        ensureCapacity(elementCount + 1);
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
        modCount++;
    }

    public boolean addAll(Collection<? extends E> c) {
        return addAll(elementCount, c);
    }

    public E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    protected void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        setSize(elementCount - (to - from));
    }

    public E elementAt(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        }
        return (E) elementData[index];
    }

    public E firstElement() {
        requireElement(this);
        return get(0);
    }

    public E lastElement() {
        requireElement(this);
        return get(elementCount - 1);
    }

    public void setElementAt(E e, int index) {
        elementAt(index);
        set(index, e);
    }

    public void insertElementAt(E e, int index) {
        add(index, e);
    }

    public void addElement(E e) {
        add(elementCount, e);
    }

    public void removeElementAt(int index) {
        elementAt(index);
        remove(index);
    }

    public boolean removeElement(Object o) {
        return remove(o);
    }

    public void removeAllElements() {
        setSize(0);
    }

    public int indexOf(Object o, int from) {
        for (int i = from; i < elementCount; i++) {
            if (Objects.equals(o, elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public int lastIndexOf(Object o, int from) {
        return subList(0, from + 1).lastIndexOf(o);
    }

    public void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int index;

            public boolean hasMoreElements() {
                return index < elementCount;
            }

            public E nextElement() {
                if (index >= elementCount) {
                    throw new NoSuchElementException("Vector Enumeration");
                }
                return get(index++);
            }
        };
    }

    public Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.trimToSize();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
