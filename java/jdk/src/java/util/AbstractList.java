package java.util;

/** A list built on get and size. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts structural changes, so that iterators can fail fast. */
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E e) {
        add(size(), e);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> c) {
        checkPosition(index);
        Object[] added = c.toArray();
        for (Object e : added) {
            add(index++, (E) e);
        }
        return added.length > 0;
    }

    public int indexOf(Object o) {
        ListIterator<E> it = listIterator();
        return advancePast(it, o) ? it.previousIndex() : -1;
    }

    public int lastIndexOf(Object o) {
        for (ListIterator<E> it = listIterator(size()); it.hasPrevious(); ) {
            if (Objects.equals(o, it.previous())) {
                return it.nextIndex();
            }
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int fromIndex, int toIndex) {
        ListIterator<E> it = listIterator(fromIndex);
        for (int i = fromIndex; i < toIndex; i++) {
            it.next();
            it.remove();
        }
    }

    public Iterator<E> iterator() {
        return new Itr(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index);
        return new Itr(index);
    }

    public List<E> subList(int fromIndex, int toIndex) {
        return new SubList<E>(this, fromIndex, toIndex);
    }

    public boolean equals(Object o) {
        if (o == this) {
            return true;
        }
        if (!(o instanceof List)) {
            return false;
        }
        Iterator<?> other = ((List<?>) o).iterator();
        for (E e : this) {
            if (!other.hasNext() || !Objects.equals(e, other.next())) {
                return false;
            }
        }
        return !other.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E e : this) {
            hash = 31 * hash + Objects.hashCode(e);
        }
        return hash;
    }

    final void checkIndex(int index) {
        if (index < 0 || index >= size()) {
            throw outOfBounds(index);
        }
    }

    final void checkPosition(int index) {
        if (index < 0 || index > size()) {
            throw outOfBounds(index);
        }
    }

    final IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
    }

    final void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }

    /** A fail-fast cursor that works by index. */
    class Itr implements ListIterator<E> {
        int cursor;
        int last = -1;
        int expected = modCount;

        Itr(int cursor) {
            this.cursor = cursor;
        }

        public boolean hasNext() {
            return cursor != size();
        }

        public boolean hasPrevious() {
            return cursor != 0;
        }

        public int nextIndex() {
            return cursor;
        }

        public int previousIndex() {
            return cursor - 1;
        }

        public E next() {
            E e = visit(cursor);
            cursor++;
            return e;
        }

        public E previous() {
            E e = visit(cursor - 1);
            cursor--;
            return e;
        }

        private E visit(int index) {
            checkUnchanged(expected);
            if (index < 0 || index >= size()) {
                throw new NoSuchElementException();
            }
            last = index;
            return get(index);
        }

        public void remove() {
            checkVisited();
            AbstractList.this.remove(last);
            resumeAt(last);
        }

        public void set(E e) {
            checkVisited();
            AbstractList.this.set(last, e);
        }

        public void add(E e) {
            checkUnchanged(expected);
            AbstractList.this.add(cursor, e);
            resumeAt(cursor + 1);
        }

        private void checkVisited() {
            if (last < 0) {
                throw new IllegalStateException();
            }
            checkUnchanged(expected);
        }

        private void resumeAt(int index) {
            cursor = index;
            last = -1;
            expected = modCount;
        }
    }
}
