package com.google.common.collect;

import java.util.Comparator;

/** Compares field after field until one differs. */
public final class ComparisonChain {
    private final int result;

    private ComparisonChain(int result) {
        this.result = result;
    }

    public static ComparisonChain start() {
        return new ComparisonChain(0);
    }

    public ComparisonChain compare(Comparable<?> a, Comparable<?> b) {
        return result != 0 ? this : then(((Comparable<Object>) a).compareTo(b));
    }

    public <T> ComparisonChain compare(T a, T b, Comparator<T> order) {
        return result != 0 ? this : then(order.compare(a, b));
    }

    public ComparisonChain compare(long a, long b) {
        return then(Long.compare(a, b));
    }

    public ComparisonChain compare(double a, double b) {
        return then(Double.compare(a, b));
    }

    public ComparisonChain compare(boolean a, boolean b) {
        return then(Boolean.compare(a, b));
    }

    public int result() {
        return result;
    }

    private ComparisonChain then(int sign) {
        return result != 0 || sign == 0 ? this : new ComparisonChain(Integer.signum(sign));
    }
}
