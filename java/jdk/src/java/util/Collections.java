package java.util;

import java.io.Serializable;
import java.util.function.IntFunction;

/** Algorithms on collections, and wrappers of them. */
public class Collections {
    public static final List EMPTY_LIST = new CopiesList<Object>(0, null);
    public static final Set EMPTY_SET = new Fixed.SetOf<Object>(EMPTY_LIST);
    public static final Map EMPTY_MAP = new Fixed.MapOf<Object, Object>(EMPTY_SET);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return search(list, 0, list.size(), key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return search(list, 0, list.size(), key, order);
    }

    static int search(List<?> list, int from, int to, Object key, Comparator<?> comparator) {
        Comparator<Object> order = Orders.orNatural(comparator);
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = order.compare(list.get(middle), key);
            if (sign == 0) {
                return middle;
            }
            if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return -from - 1;
    }

    public static void reverse(List<?> list) {
        Object[] items = list.toArray();
        if (items.length > 1) {
            overwrite(list, items.length, i -> items[items.length - 1 - i]);
        }
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        for (int n = list.size(); n > 1; n--) {
            swap(list, n - 1, random.nextInt(n));
        }
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> items = (List<Object>) list;
        items.set(i, items.set(j, items.get(i)));
    }

    public static void rotate(List<?> list, int distance) {
        Object[] items = list.toArray();
        overwrite(
                list,
                items.length,
                i -> items[Math.floorMod(i - distance % items.length, items.length)]);
    }

    public static <T> void fill(List<? super T> list, T value) {
        overwrite(list, list.size(), i -> value);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        Object[] items = source.toArray();
        if (items.length > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        overwrite(target, items.length, i -> items[i]);
    }

    private static void overwrite(List<?> list, int count, IntFunction<Object> values) {
        ListIterator<Object> it = ((List<Object>) list).listIterator();
        for (int i = 0; i < count; i++) {
            it.next();
            it.set(values.apply(i));
        }
    }

    public static <T> boolean replaceAll(List<T> list, T oldValue, T newValue) {
        boolean found = false;
        for (ListIterator<T> it = list.listIterator();
                AbstractCollection.advancePast(it, oldValue);
                found = true) {
            it.set(newValue);
        }
        return found;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> c) {
        return (T) extreme(c, null, -1);
    }

    public static <T> T min(Collection<? extends T> c, Comparator<? super T> order) {
        return (T) extreme(c, order, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> c) {
        return (T) extreme(c, null, 1);
    }

    public static <T> T max(Collection<? extends T> c, Comparator<? super T> order) {
        return (T) extreme(c, order, 1);
    }

    private static Object extreme(Collection<?> c, Comparator<?> comparator, long sign) {
        Comparator<Object> order = Orders.orNatural(comparator);
        Iterator<?> it = c.iterator();
        Object best = it.next();
        while (it.hasNext()) {
            Object e = it.next();
            if (sign * order.compare(e, best) > 0) {
                best = e;
            }
        }
        return best;
    }

    public static int frequency(Collection<?> c, Object o) {
        int count = 0;
        for (Iterator<?> it = c.iterator(); AbstractCollection.advancePast(it, o); ) {
            count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        if (a instanceof Set && !(b instanceof Set)) {
            return disjoint(b, a);
        }
        for (Object e : a) {
            if (b.contains(e)) {
                return false;
            }
        }
        return true;
    }

    public static int indexOfSubList(List<?> source, List<?> target) {
        for (int i = 0; i + target.size() <= source.size(); i++) {
            if (source.subList(i, i + target.size()).equals(target)) {
                return i;
            }
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> source, List<?> target) {
        for (int i = source.size() - target.size(); i >= 0; i--) {
            if (source.subList(i, i + target.size()).equals(target)) {
                return i;
            }
        }
        return -1;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> c, T... elements) {
        boolean changed = false;
        for (T e : elements) {
            changed |= c.add(e);
        }
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) Orders.REVERSE;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return (Comparator<T>) Orders.reverse(order);
    }

    public static <T> List<T> emptyList() {
        return (List<T>) EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return (Set<T>) EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return (Map<K, V>) EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyListIterator();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    public static <T> List<T> singletonList(T e) {
        return new CopiesList<T>(1, e);
    }

    public static <T> Set<T> singleton(T e) {
        return new Fixed.SetOf<T>(new CopiesList<T>(1, e));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
        return new Fixed.MapOf<K, V>(singleton(entry));
    }

    public static <T> List<T> nCopies(int n, T e) {
        if (n < 0) {
            throw new IllegalArgumentException("List length = " + n);
        }
        return new CopiesList<T>(n, e);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> c) {
        return new Unmodifiable.CollectionView<T>((Collection<T>) c);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new Unmodifiable.ListView<T>((List<T>) list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new Unmodifiable.SetView<T>((Set<T>) set);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
        return new Unmodifiable.SortedSetView<T>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new Unmodifiable.MapView<K, V>((Map<K, V>) map);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return new Unmodifiable.SortedMapView<K, V>((SortedMap<K, V>) map);
    }

    // Threads are cooperative and never switch inside a collection, so none needs a lock.

    public static <T> Collection<T> synchronizedCollection(Collection<T> c) {
        return Objects.requireNonNull(c);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return Objects.requireNonNull(list);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return Objects.requireNonNull(set);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
        return Objects.requireNonNull(set);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return Objects.requireNonNull(map);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
        return Objects.requireNonNull(map);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new MapViews.Keys<E, Boolean>(map) {
            public boolean add(E e) {
                return this.map.put(e, Boolean.TRUE) == null;
            }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> c) {
        Iterator<T> it = c.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return it.hasNext();
            }

            public T nextElement() {
                return it.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> e) {
        ArrayList<T> list = new ArrayList<T>();
        while (e.hasMoreElements()) {
            list.add(e.nextElement());
        }
        return list;
    }

    private static final class CopiesList<E> extends AbstractList<E>
            implements RandomAccess, Serializable {
        private final int size;
        private final E element;

        CopiesList(int size, E element) {
            this.size = size;
            this.element = element;
        }

        public int size() {
            return size;
        }

        public E get(int index) {
            if (this == EMPTY_LIST) {
                throw new IndexOutOfBoundsException("Index: " + index);
            }
            checkIndex(index);
            return element;
        }

        public void sort(Comparator<? super E> order) {
            if (size > 1) {
                throw new UnsupportedOperationException();
            }
        }
    }
}
