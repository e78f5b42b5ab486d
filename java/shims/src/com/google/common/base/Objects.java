package com.google.common.base;

import java.util.Arrays;

/** Null-tolerant helpers for any object. */
public final class Objects {
    private Objects() {}

    public static boolean equal(Object a, Object b) {
        return java.util.Objects.equals(a, b);
    }

    public static int hashCode(Object... values) {
        return Arrays.hashCode(values);
    }

    public static <T> T firstNonNull(T first, T second) {
        return first != null ? first : Preconditions.checkNotNull(second);
    }
}
