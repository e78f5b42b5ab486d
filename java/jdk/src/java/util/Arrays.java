package java.util;

import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Helpers for arrays. The overloads for primitives, fill and the copies are written in Go. */
public class Arrays {
    private Arrays() {}

    @SafeVarargs
    public static <T> List<T> asList(T... a) {
        return new ArrayList<T>(a);
    }

    public static void sort(Object[] a) {
        RunSort.sort(a, 0, a.length, null);
    }

    public static void sort(Object[] a, int from, int to) {
        sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, Comparator<? super T> order) {
        RunSort.sort(a, 0, a.length, order);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a, from, to);
        RunSort.sort(a, from, to, order);
    }

    public static <T extends Comparable<? super T>> void parallelSort(T[] a) {
        sort(a);
    }

    public static <T> void parallelSort(T[] a, Comparator<? super T> order) {
        sort(a, order);
    }

    public static int binarySearch(Object[] a, Object key) {
        return binarySearch(a, 0, a.length, key, null);
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return binarySearch(a, 0, a.length, key, order);
    }

    public static <T> int binarySearch(
            T[] a, int from, int to, T key, Comparator<? super T> order) {
        checkRange(a, from, to);
        return Collections.search(asList(a), from, to, key, order);
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || (a != null && b != null && asList(a).equals(asList(b)));
    }

    public static int hashCode(Object[] a) {
        if (a == null) {
            return 0;
        }
        int hash = 1;
        for (Object e : a) {
            hash = 31 * hash + (e == null ? 0 : e.hashCode());
        }
        return hash;
    }

    public static String toString(Object[] a) {
        return a == null ? "null" : asList(a).toString();
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == b || a == null || b == null || a.length != b.length) {
            return a == b;
        }
        for (int i = 0; i < a.length; i++) {
            boolean nested = a[i] instanceof Object[] && b[i] instanceof Object[];
            if (nested
                    ? !deepEquals((Object[]) a[i], (Object[]) b[i])
                    : isArray(a[i]) ? !primitivesEqual(a[i], b[i]) : !Objects.equals(a[i], b[i])) {
                return false;
            }
        }
        return true;
    }

    public static int deepHashCode(Object[] a) {
        if (a == null) {
            return 0;
        }
        int hash = 1;
        for (Object e : a) {
            hash =
                    31 * hash
                            + (e instanceof Object[]
                                    ? deepHashCode((Object[]) e)
                                    : isArray(e) ? hashPrimitives(e) : Objects.hashCode(e));
        }
        return hash;
    }

    public static String deepToString(Object[] a) {
        return showDeep(a, new Stack<Object>());
    }

    private static String showDeep(Object o, Stack<Object> open) {
        if (!(o instanceof Object[])) {
            return isArray(o) ? showPrimitives(o) : String.valueOf(o);
        }
        if (open.contains(o)) {
            return "[...]";
        }
        open.push(o);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object e : (Object[]) o) {
            text.add(showDeep(e, open));
        }
        open.pop();
        return text.toString();
    }

    private static boolean isArray(Object o) {
        return o != null && o.getClass().isArray();
    }

    public static <T, U> T[] copyOf(U[] a, int length, Class<? extends T[]> type) {
        T[] copy = (T[]) java.lang.reflect.Array.newInstance(type.getComponentType(), length);
        System.arraycopy(a, 0, copy, 0, Math.min(length, a.length));
        return copy;
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> values) {
        for (int i = 0; i < a.length; i++) {
            a[i] = values.apply(i);
        }
    }

    public static void setAll(int[] a, IntUnaryOperator values) {
        for (int i = 0; i < a.length; i++) {
            a[i] = values.applyAsInt(i);
        }
    }

    public static void setAll(long[] a, IntToLongFunction values) {
        for (int i = 0; i < a.length; i++) {
            a[i] = values.applyAsLong(i);
        }
    }

    public static void setAll(double[] a, IntToDoubleFunction values) {
        for (int i = 0; i < a.length; i++) {
            a[i] = values.applyAsDouble(i);
        }
    }

    public static <T> Spliterator<T> spliterator(T[] a) {
        return asList(a).spliterator();
    }

    public static <T> Stream<T> stream(T[] a) {
        return Stream.<T>of(a);
    }

    public static IntStream stream(int[] a) {
        return IntStream.of(a);
    }

    public static LongStream stream(long[] a) {
        return LongStream.of(a);
    }

    public static DoubleStream stream(double[] a) {
        return DoubleStream.of(a);
    }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        return indexes(a.length, from, to).<T>mapToObj(i -> a[i]);
    }

    public static IntStream stream(int[] a, int from, int to) {
        return indexes(a.length, from, to).map(i -> a[i]);
    }

    public static LongStream stream(long[] a, int from, int to) {
        return indexes(a.length, from, to).mapToLong(i -> a[i]);
    }

    public static DoubleStream stream(double[] a, int from, int to) {
        return indexes(a.length, from, to).mapToDouble(i -> a[i]);
    }

    private static IntStream indexes(int length, int from, int to) {
        if (from > to) {
            throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        }
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
        return IntStream.range(from, to);
    }

    /** A list of fixed size over an array. */
    private static final class ArrayList<E> extends AbstractList<E>
            implements RandomAccess, Serializable {
        private final E[] array;

        ArrayList(E[] array) {
            this.array = Objects.requireNonNull(array);
        }

        public int size() {
            return array.length;
        }

        public E get(int index) {
            return array[index];
        }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private int index;

                public boolean hasNext() {
                    return index < array.length;
                }

                public E next() {
                    if (index == array.length) {
                        throw new NoSuchElementException();
                    }
                    return array[index++];
                }

                public void remove() {
                    throw new UnsupportedOperationException();
                }
            };
        }

        public Object[] toArray() {
            return array.clone();
        }

        public void sort(Comparator<? super E> order) {
            RunSort.sort(array, 0, array.length, order);
        }
    }
}
