package java.util;

/** A live window on part of a list. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> parent;
    private final int offset;
    private int size;

    SubList(AbstractList<E> parent, int from, int to) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > parent.size()) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        this.parent = parent;
        offset = from;
        resized(to - from);
    }

    public int size() {
        parent.checkUnchanged(modCount);
        return size;
    }

    public E get(int index) {
        checkIndex(index);
        return parent.get(offset + index);
    }

    public E set(int index, E element) {
        checkIndex(index);
        return parent.set(offset + index, element);
    }

    public void add(int index, E element) {
        checkPosition(index);
        parent.add(offset + index, element);
        resized(1);
    }

    public boolean addAll(Collection<? extends E> c) {
        return addAll(size(), c);
    }

    public E remove(int index) {
        checkIndex(index);
        E removed = parent.remove(offset + index);
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        parent.checkUnchanged(modCount);
        parent.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    private void resized(int change) {
        size += change;
        modCount = parent.modCount;
    }
}
