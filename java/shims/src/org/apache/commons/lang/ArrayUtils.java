package org.apache.commons.lang;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;

/** Null-tolerant array helpers. A parameter of type Object takes an array of any primitive. */
public class ArrayUtils {
    public static final int INDEX_NOT_FOUND = -1;
    public static final Object[] EMPTY_OBJECT_ARRAY = {};
    public static final String[] EMPTY_STRING_ARRAY = {};
    public static final byte[] EMPTY_BYTE_ARRAY = {};
    public static final int[] EMPTY_INT_ARRAY = {};

    public static int getLength(Object array) {
        return array == null ? 0 : Array.getLength(array);
    }

    public static boolean isEmpty(Object array) {
        return getLength(array) == 0;
    }

    public static boolean isNotEmpty(Object array) {
        return !isEmpty(array);
    }

    public static int indexOf(Object[] array, Object value) {
        return array == null ? -1 : Arrays.asList(array).indexOf(value);
    }

    public static int lastIndexOf(Object[] array, Object value) {
        return array == null ? -1 : Arrays.asList(array).lastIndexOf(value);
    }

    public static int indexOf(int[] array, int value) {
        return indexOf(toObject(array), value);
    }

    public static int indexOf(long[] array, long value) {
        return indexOf(toObject(array), value);
    }

    public static int indexOf(char[] array, char value) {
        return indexOf(toObject(array), value);
    }

    public static boolean contains(Object[] array, Object value) {
        return indexOf(array, value) >= 0;
    }

    public static boolean contains(int[] array, int value) {
        return indexOf(array, value) >= 0;
    }

    public static boolean contains(long[] array, long value) {
        return indexOf(array, value) >= 0;
    }

    public static boolean contains(char[] array, char value) {
        return indexOf(array, value) >= 0;
    }

    public static void reverse(Object array) {
        Object copy = subarray(array, 0, getLength(array));
        for (int i = 0, n = getLength(array); i < n; i++) {
            System.arraycopy(copy, i, array, n - 1 - i, 1);
        }
    }

    public static <A> A clone(A array) {
        return subarray(array, 0, getLength(array));
    }

    public static <A> A subarray(A array, int from, int to) {
        if (array == null) {
            return null;
        }
        from = Math.min(Math.max(from, 0), getLength(array));
        int length = Math.max(Math.min(to, getLength(array)) - from, 0);
        A part = like(array, length);
        System.arraycopy(array, from, part, 0, length);
        return part;
    }

    public static <A> A addAll(A first, A second) {
        if (first == null || second == null) {
            return clone(first == null ? second : first);
        }
        A both = grown(first, getLength(second));
        System.arraycopy(second, 0, both, getLength(first), getLength(second));
        return both;
    }

    public static <T> T[] add(T[] array, T value) {
        T[] longer =
                array != null
                        ? grown(array, 1)
                        : (T[])
                                Array.newInstance(
                                        value == null ? Object.class : value.getClass(), 1);
        longer[longer.length - 1] = value;
        return longer;
    }

    public static int[] add(int[] array, int value) {
        return addAll(array, new int[] {value});
    }

    public static long[] add(long[] array, long value) {
        return addAll(array, new long[] {value});
    }

    public static double[] add(double[] array, double value) {
        return addAll(array, new double[] {value});
    }

    public static <A> A remove(A array, int index) {
        int length = getLength(array);
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Length: " + length);
        }
        return addAll(subarray(array, 0, index), subarray(array, index + 1, length));
    }

    public static <T> T[] removeElement(T[] array, Object value) {
        int index = indexOf(array, value);
        return index < 0 ? clone(array) : remove(array, index);
    }

    public static Integer[] toObject(int[] array) {
        return convert(array, new Integer[getLength(array)]);
    }

    public static Long[] toObject(long[] array) {
        return convert(array, new Long[getLength(array)]);
    }

    public static Double[] toObject(double[] array) {
        return convert(array, new Double[getLength(array)]);
    }

    public static Float[] toObject(float[] array) {
        return convert(array, new Float[getLength(array)]);
    }

    public static Character[] toObject(char[] array) {
        return convert(array, new Character[getLength(array)]);
    }

    public static Byte[] toObject(byte[] array) {
        return convert(array, new Byte[getLength(array)]);
    }

    public static int[] toPrimitive(Integer[] array) {
        return convert(array, new int[getLength(array)]);
    }

    public static long[] toPrimitive(Long[] array) {
        return convert(array, new long[getLength(array)]);
    }

    public static double[] toPrimitive(Double[] array) {
        return convert(array, new double[getLength(array)]);
    }

    public static float[] toPrimitive(Float[] array) {
        return convert(array, new float[getLength(array)]);
    }

    public static char[] toPrimitive(Character[] array) {
        return convert(array, new char[getLength(array)]);
    }

    public static byte[] toPrimitive(Byte[] array) {
        return convert(array, new byte[getLength(array)]);
    }

    public static String toString(Object array) {
        return toString(array, "{}");
    }

    public static String toString(Object array, String ifNull) {
        if (array == null || !array.getClass().isArray()) {
            return Objects.toString(array, ifNull);
        }
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (Object e : convert(array, new Object[getLength(array)])) {
            text.add(toString(e, "<null>"));
        }
        return text.toString();
    }

    private static <A> A like(A array, int length) {
        return (A) Array.newInstance(array.getClass().getComponentType(), length);
    }

    private static <A> A grown(A array, int extra) {
        A longer = like(array, getLength(array) + extra);
        System.arraycopy(array, 0, longer, 0, getLength(array));
        return longer;
    }

    private static <A> A convert(Object array, A target) {
        for (int i = 0; i < getLength(array); i++) {
            Array.set(target, i, Array.get(array, i));
        }
        return array == null ? null : target;
    }
}
