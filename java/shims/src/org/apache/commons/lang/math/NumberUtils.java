package org.apache.commons.lang.math;

import java.util.IntSummaryStatistics;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Tests and parses numbers without throwing. */
public class NumberUtils {
    private static final Pattern NUMBER =
            Pattern.compile(
                    "-?(0x[0-9a-fA-F]+|\\d+[lL]|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[dDfF]?)");

    public static boolean isDigits(String s) {
        return org.apache.commons.lang.StringUtils.isNumeric(s) && !s.isEmpty();
    }

    public static boolean isNumber(String s) {
        return s != null && NUMBER.matcher(s).matches();
    }

    public static int toInt(String s) {
        return toInt(s, 0);
    }

    public static int toInt(String s, int fallback) {
        return parse(s, Integer::parseInt, fallback);
    }

    public static long toLong(String s) {
        return toLong(s, 0);
    }

    public static long toLong(String s, long fallback) {
        return parse(s, Long::parseLong, fallback);
    }

    public static float toFloat(String s) {
        return toFloat(s, 0);
    }

    public static float toFloat(String s, float fallback) {
        return parse(s, Float::parseFloat, fallback);
    }

    public static double toDouble(String s) {
        return toDouble(s, 0);
    }

    public static double toDouble(String s, double fallback) {
        return parse(s, Double::parseDouble, fallback);
    }

    public static Integer createInteger(String s) {
        return s == null ? null : Integer.decode(s);
    }

    public static Long createLong(String s) {
        return s == null ? null : Long.valueOf(s);
    }

    public static Double createDouble(String s) {
        return s == null ? null : Double.valueOf(s);
    }

    public static int min(int... values) {
        return some(values).getMin();
    }

    public static int max(int... values) {
        return some(values).getMax();
    }

    public static long min(long... values) {
        check(values.length);
        return LongStream.of(values).min().getAsLong();
    }

    public static long max(long... values) {
        check(values.length);
        return LongStream.of(values).max().getAsLong();
    }

    public static double min(double... values) {
        check(values.length);
        return DoubleStream.of(values).min().getAsDouble();
    }

    public static double max(double... values) {
        check(values.length);
        return DoubleStream.of(values).max().getAsDouble();
    }

    private static IntSummaryStatistics some(int[] values) {
        check(values.length);
        return IntStream.of(values).summaryStatistics();
    }

    private static void check(int length) {
        if (length == 0) {
            throw new IllegalArgumentException("Array cannot be empty.");
        }
    }

    private static <T> T parse(String s, Function<String, T> parser, T fallback) {
        try {
            return s == null ? fallback : parser.apply(s);
        } catch (NumberFormatException e) {
            return fallback;
        }
    }
}
