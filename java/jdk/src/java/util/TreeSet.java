package java.util;

import java.io.Serializable;

/** A sorted set: the keys of a TreeMap. */
public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    private static final Object PRESENT = new Object();

    public TreeSet() {
        super(new TreeMap<E, Object>());
    }

    public TreeSet(Comparator<? super E> comparator) {
        super(new TreeMap<E, Object>(comparator));
    }

    public TreeSet(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    public TreeSet(SortedSet<E> s) {
        this(s.comparator());
        addAll(s);
    }

    NavigableSet<E> view(NavigableMap<E, Object> range) {
        TreeSet<E> view = new TreeSet<E>();
        view.map = range;
        return view;
    }

    public boolean add(E e) {
        return map.put(e, PRESENT) == null;
    }

    public boolean remove(Object o) {
        return map.remove(o) != null;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean inOrder =
                c instanceof SortedSet
                        && Objects.equals(comparator(), ((SortedSet<?>) c).comparator());
        if (!inOrder || !(map instanceof TreeMap) || !isEmpty()) {
            return super.addAll(c);
        }
        for (E e : c) {
            ((TreeMap<E, Object>) map).append(e, PRESENT);
        }
        return !isEmpty();
    }

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
