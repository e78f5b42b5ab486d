package org.apache.commons.lang;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Null-tolerant string helpers. Version 3 inherits them, hence CharSequence where it takes one. */
public class StringUtils {
    public static final String EMPTY = "";
    public static final int INDEX_NOT_FOUND = -1;

    public static boolean isEmpty(CharSequence s) {
        return s == null || s.length() == 0;
    }

    public static boolean isNotEmpty(CharSequence s) {
        return !isEmpty(s);
    }

    public static boolean isBlank(CharSequence s) {
        for (int i = 0; s != null && i < s.length(); i++) {
            if (!Character.isWhitespace(s.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isNotBlank(CharSequence s) {
        return !isBlank(s);
    }

    public static boolean isWhitespace(CharSequence s) {
        return s != null && isBlank(s);
    }

    public static boolean isNumeric(CharSequence s) {
        return all(s, c -> Character.isDigit((char) c));
    }

    public static boolean isNumericSpace(CharSequence s) {
        return all(s, c -> c == ' ' || Character.isDigit((char) c));
    }

    public static boolean isAlpha(CharSequence s) {
        return all(s, c -> Character.isLetter((char) c));
    }

    public static boolean isAlphaSpace(CharSequence s) {
        return all(s, c -> c == ' ' || Character.isLetter((char) c));
    }

    public static boolean isAlphanumeric(CharSequence s) {
        return all(s, c -> Character.isLetterOrDigit((char) c));
    }

    public static boolean isAlphanumericSpace(CharSequence s) {
        return all(s, c -> c == ' ' || Character.isLetterOrDigit((char) c));
    }

    public static boolean isAsciiPrintable(CharSequence s) {
        return all(s, c -> c >= ' ' && c <= '~');
    }

    public static boolean isAllLowerCase(CharSequence s) {
        return isNotEmpty(s) && all(s, c -> Character.isLowerCase((char) c));
    }

    public static boolean isAllUpperCase(CharSequence s) {
        return isNotEmpty(s) && all(s, c -> Character.isUpperCase((char) c));
    }

    public static int length(CharSequence s) {
        return s == null ? 0 : s.length();
    }

    public static String defaultString(String s) {
        return defaultString(s, EMPTY);
    }

    public static String defaultString(String s, String fallback) {
        return s == null ? fallback : s;
    }

    public static String defaultIfEmpty(String s, String fallback) {
        return isEmpty(s) ? fallback : s;
    }

    public static String defaultIfBlank(String s, String fallback) {
        return isBlank(s) ? fallback : s;
    }

    public static String trim(String s) {
        return s == null ? null : s.trim();
    }

    public static String trimToEmpty(String s) {
        return defaultString(trim(s));
    }

    public static String trimToNull(String s) {
        return defaultIfEmpty(trim(s), null);
    }

    public static String strip(String s) {
        return strip(s, null);
    }

    public static String strip(String s, String chars) {
        return stripEnd(stripStart(s, chars), chars);
    }

    public static String stripToEmpty(String s) {
        return defaultString(strip(s));
    }

    public static String stripToNull(String s) {
        return defaultIfEmpty(strip(s), null);
    }

    public static String stripStart(String s, String chars) {
        int start = 0;
        while (start < length(s) && among(s.charAt(start), chars)) {
            start++;
        }
        return substring(s, start);
    }

    public static String stripEnd(String s, String chars) {
        int end = length(s);
        while (end > 0 && among(s.charAt(end - 1), chars)) {
            end--;
        }
        return left(s, end);
    }

    public static String deleteWhitespace(String s) {
        return join(split(s));
    }

    public static String normalizeSpace(String s) {
        return join(split(s), ' ');
    }

    public static String chomp(String s) {
        return endsWith(s, "\n") ? removeEnd(removeEnd(s, "\n"), "\r") : removeEnd(s, "\r");
    }

    public static String chomp(String s, String end) {
        return removeEnd(s, end);
    }

    public static String chop(String s) {
        return substring(s, 0, endsWith(s, "\r\n") ? -2 : -1);
    }

    public static boolean equals(CharSequence a, CharSequence b) {
        return a == null || b == null ? a == b : a.toString().equals(b.toString());
    }

    public static boolean equalsIgnoreCase(String a, String b) {
        return a == null ? b == null : a.equalsIgnoreCase(b);
    }

    public static boolean startsWith(String s, String prefix) {
        return s == null || prefix == null ? s == prefix : s.startsWith(prefix);
    }

    public static boolean endsWith(String s, String suffix) {
        return s == null || suffix == null ? s == suffix : s.endsWith(suffix);
    }

    public static boolean startsWithIgnoreCase(String s, String prefix) {
        return startsWith(lowerCase(s), lowerCase(prefix));
    }

    public static boolean endsWithIgnoreCase(String s, String suffix) {
        return endsWith(lowerCase(s), lowerCase(suffix));
    }

    public static boolean startsWithAny(String s, String... prefixes) {
        for (String prefix : prefixes) {
            if (isNotEmpty(s) && startsWith(s, prefix)) {
                return true;
            }
        }
        return false;
    }

    public static boolean endsWithAny(String s, String... suffixes) {
        for (String suffix : suffixes) {
            if (isNotEmpty(s) && endsWith(s, suffix)) {
                return true;
            }
        }
        return false;
    }

    public static int indexOf(String s, char c) {
        return s == null ? -1 : s.indexOf(c);
    }

    public static int indexOf(String s, char c, int from) {
        return s == null ? -1 : s.indexOf(c, from);
    }

    public static int indexOf(String s, String part) {
        return indexOf(s, part, 0);
    }

    public static int indexOf(String s, String part, int from) {
        return s == null || part == null ? -1 : s.indexOf(part, from);
    }

    public static int indexOfIgnoreCase(String s, String part) {
        return indexOf(lowerCase(s), lowerCase(part));
    }

    public static int indexOfAny(String s, String chars) {
        for (int i = 0; chars != null && i < length(s); i++) {
            if (among(s.charAt(i), chars)) {
                return i;
            }
        }
        return -1;
    }

    public static int ordinalIndexOf(String s, String part, int ordinal) {
        if (ordinal > 0 && s != null && EMPTY.equals(part)) {
            return 0;
        }
        int index = -1;
        for (int i = 0; i < ordinal && (i == 0 || index >= 0); i++) {
            index = indexOf(s, part, index + 1);
        }
        return index;
    }

    public static int lastIndexOf(String s, char c) {
        return s == null ? -1 : s.lastIndexOf(c);
    }

    public static int lastIndexOf(String s, String part) {
        return s == null || part == null ? -1 : s.lastIndexOf(part);
    }

    public static boolean contains(String s, char c) {
        return indexOf(s, c) >= 0;
    }

    public static boolean contains(String s, String part) {
        return indexOf(s, part) >= 0;
    }

    public static boolean containsIgnoreCase(String s, String part) {
        return indexOfIgnoreCase(s, part) >= 0;
    }

    public static boolean containsAny(String s, String chars) {
        return indexOfAny(s, chars) >= 0;
    }

    public static boolean containsAny(String s, char... chars) {
        return containsAny(s, new String(chars));
    }

    public static boolean containsNone(String s, String chars) {
        return !containsAny(s, chars);
    }

    public static boolean containsOnly(String s, String chars) {
        return chars != null && all(s, c -> chars.indexOf(c) >= 0);
    }

    public static int countMatches(String s, String part) {
        int count = 0;
        for (int i = indexOf(s, part);
                i >= 0 && !part.isEmpty();
                i = s.indexOf(part, i + part.length())) {
            count++;
        }
        return count;
    }

    public static String substring(String s, int start) {
        return substring(s, start, length(s));
    }

    public static String substring(String s, int start, int end) {
        if (s == null) {
            return null;
        }
        start = Math.max(start < 0 ? start + s.length() : start, 0);
        end = Math.min(end < 0 ? end + s.length() : end, s.length());
        return start < end ? s.substring(start, end) : EMPTY;
    }

    public static String left(String s, int length) {
        return substring(s, 0, Math.max(length, 0));
    }

    public static String right(String s, int length) {
        return substring(s, Math.max(length(s) - length, 0));
    }

    public static String mid(String s, int start, int length) {
        return left(substring(s, Math.max(start, 0)), length);
    }

    public static String substringBefore(String s, String separator) {
        int index = indexOf(s, separator);
        return index < 0 ? s : s.substring(0, index);
    }

    public static String substringBeforeLast(String s, String separator) {
        int index = lastIndexOf(s, separator);
        return index < 0 ? s : s.substring(0, index);
    }

    public static String substringAfter(String s, String separator) {
        return after(s, separator, indexOf(s, separator));
    }

    public static String substringAfterLast(String s, String separator) {
        return after(s, separator, lastIndexOf(s, separator));
    }

    public static String substringBetween(String s, String tag) {
        return substringBetween(s, tag, tag);
    }

    public static String substringBetween(String s, String open, String close) {
        String rest = contains(s, open) ? substringAfter(s, open) : null;
        return contains(rest, close) ? substringBefore(rest, close) : null;
    }

    public static String[] substringsBetween(String s, String open, String close) {
        if (s == null || isEmpty(open) || isEmpty(close)) {
            return null;
        }
        List<String> found = new ArrayList<String>();
        for (String rest = s;
                substringBetween(rest, open, close) != null;
                rest = substringAfter(substringAfter(rest, open), close)) {
            found.add(substringBetween(rest, open, close));
        }
        return found.isEmpty() && !s.isEmpty() ? null : found.toArray(new String[0]);
    }

    public static String[] split(String s) {
        return split(s, null);
    }

    public static String[] split(String s, char separator) {
        return split(s, String.valueOf(separator));
    }

    public static String[] split(String s, String separators) {
        return split(s, separators, 0);
    }

    public static String[] split(String s, String separators, int max) {
        return tokens(s, separators, max, false, false);
    }

    public static String[] splitPreserveAllTokens(String s) {
        return splitPreserveAllTokens(s, null);
    }

    public static String[] splitPreserveAllTokens(String s, char separator) {
        return splitPreserveAllTokens(s, String.valueOf(separator));
    }

    public static String[] splitPreserveAllTokens(String s, String separators) {
        return splitPreserveAllTokens(s, separators, 0);
    }

    public static String[] splitPreserveAllTokens(String s, String separators, int max) {
        return tokens(s, separators, max, true, false);
    }

    public static String[] splitByWholeSeparator(String s, String separator) {
        return splitByWholeSeparator(s, separator, 0);
    }

    public static String[] splitByWholeSeparator(String s, String separator, int max) {
        return tokens(s, defaultIfEmpty(separator, null), max, false, isNotEmpty(separator));
    }

    public static String[] splitByWholeSeparatorPreserveAllTokens(String s, String separator) {
        return tokens(s, defaultIfEmpty(separator, null), 0, true, isNotEmpty(separator));
    }

    public static String join(Object[] items) {
        return join(items, EMPTY);
    }

    public static String join(Object[] items, char separator) {
        return join(items, String.valueOf(separator));
    }

    public static String join(Object[] items, String separator) {
        return items == null ? null : join(Arrays.asList(items), separator);
    }

    public static String join(Object[] items, char separator, int from, int to) {
        return join(items, String.valueOf(separator), from, to);
    }

    public static String join(Object[] items, String separator, int from, int to) {
        if (items == null) {
            return null;
        }
        List<Object> part = new ArrayList<Object>();
        for (int i = from; i < to; i++) {
            part.add(items[i]);
        }
        return join(part, separator);
    }

    public static String join(Iterable<?> items, char separator) {
        return join(items, String.valueOf(separator));
    }

    public static String join(Iterable<?> items, String separator) {
        return items == null ? null : join(items.iterator(), separator);
    }

    public static String join(Iterator<?> items, char separator) {
        return join(items, String.valueOf(separator));
    }

    public static String join(Iterator<?> items, String separator) {
        if (items == null) {
            return null;
        }
        StringJoiner text = new StringJoiner(defaultString(separator));
        while (items.hasNext()) {
            text.add(Objects.toString(items.next(), EMPTY));
        }
        return text.toString();
    }

    public static String remove(String s, char c) {
        return remove(s, String.valueOf(c));
    }

    public static String remove(String s, String part) {
        return replace(s, part, EMPTY);
    }

    public static String removeStart(String s, String prefix) {
        return startsWith(s, prefix) ? substring(s, length(prefix)) : s;
    }

    public static String removeEnd(String s, String suffix) {
        return endsWith(s, suffix) ? left(s, length(s) - length(suffix)) : s;
    }

    public static String replace(String s, String part, String with) {
        return replace(s, part, with, -1);
    }

    public static String replaceOnce(String s, String part, String with) {
        return replace(s, part, with, 1);
    }

    public static String replace(String s, String part, String with, int max) {
        return isEmpty(part) || with == null ? s : join(tokens(s, part, max + 1, true, true), with);
    }

    public static String replaceEach(String s, String[] parts, String[] with) {
        if (isEmpty(s) || ArrayUtils.isEmpty(parts) || ArrayUtils.isEmpty(with)) {
            return s;
        }
        if (parts.length != with.length) {
            throw new IllegalArgumentException(
                    "Search and Replace array lengths don't match: "
                            + parts.length
                            + " vs "
                            + with.length);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < s.length(); ) {
            int k = 0;
            while (k < parts.length
                    && (isEmpty(parts[k]) || with[k] == null || !s.startsWith(parts[k], i))) {
                k++;
            }
            if (k == parts.length) {
                text.append(s.charAt(i++));
            } else {
                text.append(with[k]);
                i += parts[k].length();
            }
        }
        return text.toString();
    }

    public static String replaceChars(String s, char c, char with) {
        return s == null ? null : s.replace(c, with);
    }

    public static String replaceChars(String s, String chars, String with) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length(s); i++) {
            int k = indexOf(chars, s.charAt(i));
            text.append(k < 0 ? mid(s, i, 1) : mid(defaultString(with), k, 1));
        }
        return s == null ? null : text.toString();
    }

    public static String repeat(String s, int times) {
        return repeat(s, EMPTY, times);
    }

    public static String repeat(String s, String separator, int times) {
        return s == null ? null : join(Collections.nCopies(Math.max(times, 0), s), separator);
    }

    public static String leftPad(String s, int size) {
        return leftPad(s, size, " ");
    }

    public static String leftPad(String s, int size, char pad) {
        return leftPad(s, size, String.valueOf(pad));
    }

    public static String leftPad(String s, int size, String pad) {
        return s == null ? null : padding(size - s.length(), pad) + s;
    }

    public static String rightPad(String s, int size) {
        return rightPad(s, size, " ");
    }

    public static String rightPad(String s, int size, char pad) {
        return rightPad(s, size, String.valueOf(pad));
    }

    public static String rightPad(String s, int size, String pad) {
        return s == null ? null : s + padding(size - s.length(), pad);
    }

    public static String center(String s, int size) {
        return center(s, size, " ");
    }

    public static String center(String s, int size, char pad) {
        return center(s, size, String.valueOf(pad));
    }

    public static String center(String s, int size, String pad) {
        return rightPad(leftPad(s, (length(s) + size) / 2, pad), size, pad);
    }

    public static String upperCase(String s) {
        return s == null ? null : s.toUpperCase();
    }

    public static String lowerCase(String s) {
        return s == null ? null : s.toLowerCase();
    }

    public static String capitalize(String s) {
        return isEmpty(s) ? s : Character.toUpperCase(s.charAt(0)) + s.substring(1);
    }

    public static String uncapitalize(String s) {
        return isEmpty(s) ? s : Character.toLowerCase(s.charAt(0)) + s.substring(1);
    }

    public static String swapCase(String s) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length(s); i++) {
            char c = s.charAt(i);
            text.append(
                    Character.isLowerCase(c) ? Character.toUpperCase(c) : Character.toLowerCase(c));
        }
        return s == null ? null : text.toString();
    }

    public static String reverse(String s) {
        return s == null ? null : new StringBuilder(s).reverse().toString();
    }

    public static String reverseDelimited(String s, char separator) {
        String[] parts = split(s, separator);
        ArrayUtils.reverse(parts);
        return join(parts, separator);
    }

    public static String abbreviate(String s, int width) {
        if (s != null && width < 4) {
            throw new IllegalArgumentException("Minimum abbreviation width is 4");
        }
        return length(s) <= width || s == null ? s : left(s, width - 3) + "...";
    }

    public static int getLevenshteinDistance(String a, String b) {
        if (a == null || b == null) {
            throw new IllegalArgumentException("Strings must not be null");
        }
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int substituted = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    private static boolean all(CharSequence s, IntPredicate test) {
        for (int i = 0; i < length(s); i++) {
            if (!test.test(s.charAt(i))) {
                return false;
            }
        }
        return s != null;
    }

    /** A null set of chars means white space. */
    private static boolean among(char c, String chars) {
        return chars == null ? Character.isWhitespace(c) : chars.indexOf(c) >= 0;
    }

    private static String after(String s, String separator, int index) {
        return substring(s, index < 0 ? length(s) : index + separator.length());
    }

    private static String padding(int size, String pad) {
        return left(repeat(defaultIfEmpty(pad, " "), size), size);
    }

    /**
     * Cuts s at separator, taken whole or as a set of chars, into at most max tokens if max > 0.
     */
    private static String[] tokens(
            String s, String separator, int max, boolean keepEmpty, boolean whole) {
        if (isEmpty(s)) {
            return s == null ? null : new String[0];
        }
        List<String> tokens = new ArrayList<String>();
        int start = 0;
        while (true) {
            int end = nextSeparator(s, separator, start, whole);
            boolean wanted = keepEmpty || end > start;
            if (end == s.length() || (wanted && tokens.size() == max - 1)) {
                if (wanted || whole) {
                    tokens.add(s.substring(start));
                }
                return tokens.toArray(new String[tokens.size()]);
            }
            if (wanted) {
                tokens.add(s.substring(start, end));
            }
            start = end + (whole ? separator.length() : 1);
        }
    }

    private static int nextSeparator(String s, String separator, int from, boolean whole) {
        if (whole || length(separator) == 1) {
            int index = s.indexOf(separator, from);
            return index < 0 ? s.length() : index;
        }
        while (from < s.length() && !among(s.charAt(from), separator)) {
            from++;
        }
        return from;
    }
}
