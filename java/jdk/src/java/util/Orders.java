package java.util;

/** The stock comparators. */
final class Orders {
    static final Comparator<Object> NATURAL = (a, b) -> ((Comparable<Object>) a).compareTo(b);
    static final Comparator<Object> REVERSE = (a, b) -> ((Comparable<Object>) b).compareTo(a);

    private Orders() {}

    /** Returns order, or the natural order for null. */
    static Comparator<Object> orNatural(Comparator<?> order) {
        return order == null ? NATURAL : (Comparator<Object>) order;
    }

    static Comparator<Object> reverse(Comparator<?> order) {
        if (order == null || order == NATURAL) {
            return REVERSE;
        }
        if (order instanceof Reversed) {
            return ((Reversed) order).forward;
        }
        return order == REVERSE ? NATURAL : new Reversed((Comparator<Object>) order);
    }

    /** Extends order to null, which compares to all else as nullSign. */
    static <T> Comparator<T> withNulls(int nullSign, Comparator<? super T> order) {
        return (a, b) -> {
            if (a == null) {
                return b == null ? 0 : nullSign;
            }
            if (b == null) {
                return -nullSign;
            }
            return order == null ? 0 : order.compare(a, b);
        };
    }

    private static final class Reversed implements Comparator<Object> {
        final Comparator<Object> forward;

        Reversed(Comparator<Object> forward) {
            this.forward = forward;
        }

        public int compare(Object a, Object b) {
            return forward.compare(b, a);
        }
    }
}
