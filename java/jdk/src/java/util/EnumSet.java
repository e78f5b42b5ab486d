package java.util;

import java.io.Serializable;

/** A set of the constants of one enum, in their declared order. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, E> map;

    private EnumSet(Class<E> type) {
        map = new EnumMap<E, E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = new EnumSet<E>(type);
        for (E e : type.getEnumConstants()) {
            set.add(e);
        }
        return set;
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = new EnumSet<E>(first.getDeclaringClass());
        set.add(first);
        for (E e : rest) {
            set.add(e);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        EnumSet<E> set = EnumSet.<E>allOf(from.getDeclaringClass());
        set.removeIf(e -> e.ordinal() < from.ordinal() || e.ordinal() > to.ordinal());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> c) {
        if (c.isEmpty() && !(c instanceof EnumSet)) {
            throw new IllegalArgumentException("Collection is empty");
        }
        Class<E> type =
                c instanceof EnumSet
                        ? ((EnumSet<E>) c).map.keyType
                        : c.iterator().next().getDeclaringClass();
        EnumSet<E> set = new EnumSet<E>(type);
        set.addAll(c);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> s) {
        EnumSet<E> set = EnumSet.<E>allOf(s.map.keyType);
        set.removeAll(s);
        return set;
    }

    public int size() {
        return map.size();
    }

    public boolean contains(Object o) {
        return map.containsKey(o);
    }

    public boolean add(E e) {
        return map.put(e, e) == null;
    }

    public boolean remove(Object o) {
        return map.remove(o) != null;
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    public EnumSet<E> clone() {
        return EnumSet.<E>copyOf(this);
    }
}
