package com.google.common.base;

import java.util.Arrays;
import java.util.List;

/** Checks that throw the usual unchecked exceptions. */
public final class Preconditions {
    private Preconditions() {}

    public static void checkArgument(boolean ok) {
        if (!ok) {
            throw new IllegalArgumentException();
        }
    }

    public static void checkArgument(boolean ok, Object message) {
        checkArgument(ok, "%s", message);
    }

    public static void checkArgument(boolean ok, String template, Object... args) {
        if (!ok) {
            throw new IllegalArgumentException(fill(template, args));
        }
    }

    public static void checkState(boolean ok) {
        if (!ok) {
            throw new IllegalStateException();
        }
    }

    public static void checkState(boolean ok, Object message) {
        checkState(ok, "%s", message);
    }

    public static void checkState(boolean ok, String template, Object... args) {
        if (!ok) {
            throw new IllegalStateException(fill(template, args));
        }
    }

    public static <T> T checkNotNull(T value) {
        return java.util.Objects.requireNonNull(value);
    }

    public static <T> T checkNotNull(T value, Object message) {
        return checkNotNull(value, "%s", message);
    }

    public static <T> T checkNotNull(T value, String template, Object... args) {
        if (value == null) {
            throw new NullPointerException(fill(template, args));
        }
        return value;
    }

    public static int checkElementIndex(int index, int size) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException(
                    "index ("
                            + index
                            + ") must "
                            + (index < 0 ? "not be negative" : "be less than size (" + size + ")"));
        }
        return index;
    }

    /** Puts args in place of each %s, and lists those left over. */
    private static String fill(String template, Object[] args) {
        String[] parts = String.valueOf(template).split("%s", args.length + 1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            text.append(args[i - 1]).append(parts[i]);
        }
        List<Object> rest = Arrays.asList(args).subList(parts.length - 1, args.length);
        return rest.isEmpty() ? text.toString() : text + " " + rest;
    }
}
