package org.apache.commons.lang.builder;

import java.lang.reflect.Array;
import java.util.Comparator;

/**
 * Compares field after field until one differs. Nulls come first; arrays by length, then content.
 */
public class CompareToBuilder {
    private int result;

    public CompareToBuilder appendSuper(int comparison) {
        if (result == 0) {
            result = comparison;
        }
        return this;
    }

    public CompareToBuilder append(Object a, Object b) {
        return append(a, b, null);
    }

    public CompareToBuilder append(Object a, Object b, Comparator order) {
        if (result != 0 || a == b) {
            return this;
        }
        if (a == null || b == null) {
            return appendSuper(a == null ? -1 : 1);
        }
        if (!a.getClass().isArray()) {
            return appendSuper(
                    order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare(a, b));
        }
        append(Array.getLength(a), Array.getLength(b));
        for (int i = 0; result == 0 && i < Array.getLength(a); i++) {
            append(Array.get(a, i), Array.get(b, i), order);
        }
        return this;
    }

    public CompareToBuilder append(long a, long b) {
        return appendSuper(Long.compare(a, b));
    }

    public CompareToBuilder append(double a, double b) {
        return appendSuper(Double.compare(a, b));
    }

    public int toComparison() {
        return result;
    }
}
