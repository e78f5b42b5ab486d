package java.util;

/** A set built on iterator and size. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object o) {
        if (o == this) {
            return true;
        }
        if (!(o instanceof Set) || ((Set<?>) o).size() != size()) {
            return false;
        }
        try {
            return containsAll((Set<?>) o);
        } catch (ClassCastException | NullPointerException foreignElement) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E e : this) {
            hash += Objects.hashCode(e);
        }
        return hash;
    }

    public boolean removeAll(Collection<?> c) {
        if (size() <= c.size()) {
            return super.removeAll(c);
        }
        boolean changed = false;
        for (Object e : c) {
            changed |= remove(e);
        }
        return changed;
    }
}
