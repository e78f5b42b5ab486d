package com.google.common.base;

import org.apache.commons.lang.StringUtils;

/** Helpers for strings that may be null or short. */
public final class Strings {
    private Strings() {}

    public static boolean isNullOrEmpty(String s) {
        return s == null || s.isEmpty();
    }

    public static String nullToEmpty(String s) {
        return s == null ? "" : s;
    }

    public static String emptyToNull(String s) {
        return isNullOrEmpty(s) ? null : s;
    }

    public static String padStart(String s, int length, char pad) {
        return StringUtils.leftPad(Preconditions.checkNotNull(s), length, pad);
    }

    public static String padEnd(String s, int length, char pad) {
        return StringUtils.rightPad(Preconditions.checkNotNull(s), length, pad);
    }

    public static String repeat(String s, int count) {
        Preconditions.checkArgument(count >= 0, "invalid count: %s", count);
        return StringUtils.repeat(Preconditions.checkNotNull(s), count);
    }
}
