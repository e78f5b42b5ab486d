package org.apache.commons.lang3;

import org.apache.commons.lang.ArrayUtils;

/** Version 2's helpers, with version 3's additions and its stricter view of the empty string. */
public class StringUtils extends org.apache.commons.lang.StringUtils {
    public static final String SPACE = " ";
    public static final String LF = "\n";
    public static final String CR = "\r";

    public static boolean isNumeric(CharSequence s) {
        return isNotEmpty(s) && org.apache.commons.lang.StringUtils.isNumeric(s);
    }

    public static boolean isAlpha(CharSequence s) {
        return isNotEmpty(s) && org.apache.commons.lang.StringUtils.isAlpha(s);
    }

    public static boolean isAlphanumeric(CharSequence s) {
        return isNotEmpty(s) && org.apache.commons.lang.StringUtils.isAlphanumeric(s);
    }

    public static boolean isAnyEmpty(CharSequence... all) {
        for (CharSequence s : all) {
            if (isEmpty(s)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isNoneEmpty(CharSequence... all) {
        return !isAnyEmpty(all);
    }

    public static boolean isAnyBlank(CharSequence... all) {
        for (CharSequence s : all) {
            if (isBlank(s)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isNoneBlank(CharSequence... all) {
        return !isAnyBlank(all);
    }

    public static boolean equalsAny(CharSequence s, CharSequence... all) {
        for (CharSequence other : all) {
            if (equals(s, other)) {
                return true;
            }
        }
        return false;
    }

    public static int countMatches(String s, char c) {
        return countMatches(s, String.valueOf(c));
    }

    public static String repeat(char c, int times) {
        return repeat(String.valueOf(c), times);
    }

    public static String join(Object... items) {
        return join(items, EMPTY);
    }

    public static String joinWith(String separator, Object... items) {
        return join(items, separator);
    }

    public static String join(int[] items, char separator) {
        return join(ArrayUtils.toObject(items), separator);
    }

    public static String join(long[] items, char separator) {
        return join(ArrayUtils.toObject(items), separator);
    }

    public static String join(double[] items, char separator) {
        return join(ArrayUtils.toObject(items), separator);
    }
}
