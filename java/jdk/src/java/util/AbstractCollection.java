package java.util;

/** A collection built on iterator and size. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object o) {
        return advancePast(iterator(), o);
    }

    public Object[] toArray() {
        Object[] result = new Object[size()];
        int n = 0;
        for (E e : this) {
            result[n++] = e;
        }
        return result;
    }

    public <T> T[] toArray(T[] a) {
        Object[] all = toArray();
        T[] result = a.length < all.length ? Arrays.copyOf(a, all.length) : a;
        System.arraycopy(all, 0, result, 0, all.length);
        if (result.length > all.length) {
            result[all.length] = null;
        }
        return result;
    }

    public boolean add(E e) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object o) {
        return removeFirstEqual(iterator(), o);
    }

    public boolean containsAll(Collection<?> c) {
        for (Object e : c) {
            if (!contains(e)) {
                return false;
            }
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean changed = false;
        for (E e : c) {
            changed |= add(e);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> c) {
        Objects.requireNonNull(c);
        return removeIf(e -> c.contains(e));
    }

    public boolean retainAll(Collection<?> c) {
        Objects.requireNonNull(c);
        return removeIf(e -> !c.contains(e));
    }

    public void clear() {
        removeIf(e -> true);
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E e : this) {
            text.append(separator).append(e == this ? "(this Collection)" : String.valueOf(e));
            separator = ", ";
        }
        return text.append(']').toString();
    }

    /** Moves it past the next element equal to o, and reports whether there was one. */
    static boolean advancePast(Iterator<?> it, Object o) {
        while (it.hasNext()) {
            Object e = it.next();
            if (o == null ? e == null : o.equals(e)) {
                return true;
            }
        }
        return false;
    }

    static boolean removeFirstEqual(Iterator<?> it, Object o) {
        boolean found = advancePast(it, o);
        if (found) {
            it.remove();
        }
        return found;
    }

    static void requireElement(Collection<?> c) {
        if (c.isEmpty()) {
            throw new NoSuchElementException();
        }
    }
}
