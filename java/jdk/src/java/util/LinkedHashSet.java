package java.util;

import java.io.Serializable;

/** A HashSet that iterates in order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements Set<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        map = new LinkedHashMap<E, Object>(capacity, loadFactor);
    }

    public LinkedHashSet(Collection<? extends E> c) {
        this();
        addAll(c);
    }
}
