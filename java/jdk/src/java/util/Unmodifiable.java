package java.util;

import java.io.Serializable;
import java.util.function.Function;
import java.util.function.Predicate;

/** Live views that refuse every change, even one that would change nothing. */
final class Unmodifiable {
    private Unmodifiable() {}

    static <T> T refuse() {
        throw new UnsupportedOperationException();
    }

    static class CollectionView<E> extends AbstractCollection<E> implements Serializable {
        final Collection<E> inner;

        CollectionView(Collection<E> inner) {
            this.inner = Objects.requireNonNull(inner);
        }

        /** Returns what an iterator shows for an element. */
        E guard(E e) {
            return e;
        }

        public int size() {
            return inner.size();
        }

        public boolean contains(Object o) {
            return inner.contains(o);
        }

        public Iterator<E> iterator() {
            Iterator<E> it = inner.iterator();
            return new Iterator<E>() {
                public boolean hasNext() {
                    return it.hasNext();
                }

                public E next() {
                    return guard(it.next());
                }

                public void remove() {
                    refuse();
                }
            };
        }

        public boolean remove(Object o) {
            return refuse();
        }

        public boolean addAll(Collection<? extends E> c) {
            return refuse();
        }

        public boolean removeIf(Predicate<? super E> filter) {
            return refuse();
        }
    }

    static class SetView<E> extends CollectionView<E> implements Set<E> {
        SetView(Set<E> inner) {
            super(inner);
        }

        public boolean equals(Object o) {
            return inner.equals(o);
        }

        public int hashCode() {
            return inner.hashCode();
        }
    }

    static final class SortedSetView<E> extends SetView<E> implements SortedSet<E> {
        private final SortedSet<E> sorted;

        SortedSetView(SortedSet<E> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        public Comparator<? super E> comparator() {
            return sorted.comparator();
        }

        public E first() {
            return sorted.first();
        }

        public E last() {
            return sorted.last();
        }

        public SortedSet<E> subSet(E from, E to) {
            return new SortedSetView<E>(sorted.subSet(from, to));
        }

        public SortedSet<E> headSet(E to) {
            return new SortedSetView<E>(sorted.headSet(to));
        }

        public SortedSet<E> tailSet(E from) {
            return new SortedSetView<E>(sorted.tailSet(from));
        }
    }

    static final class ListView<E> extends AbstractList<E> implements Serializable {
        private final List<E> inner;

        ListView(List<E> inner) {
            this.inner = Objects.requireNonNull(inner);
        }

        public int size() {
            return inner.size();
        }

        public E get(int index) {
            return inner.get(index);
        }

        public Iterator<E> iterator() {
            return new CollectionView<E>(inner).iterator();
        }

        public boolean remove(Object o) {
            return refuse();
        }

        public boolean addAll(Collection<? extends E> c) {
            return refuse();
        }

        public boolean removeIf(Predicate<? super E> filter) {
            return refuse();
        }

        public void clear() {
            refuse();
        }

        public void sort(Comparator<? super E> order) {
            refuse();
        }
    }

    static class MapView<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> inner;

        MapView(Map<K, V> inner) {
            this.inner = Objects.requireNonNull(inner);
        }

        public int size() {
            return inner.size();
        }

        public boolean containsKey(Object key) {
            return inner.containsKey(key);
        }

        public V get(Object key) {
            return inner.get(key);
        }

        public Set<K> keySet() {
            return new SetView<K>(inner.keySet());
        }

        public Collection<V> values() {
            return new CollectionView<V>(inner.values());
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new SetView<Map.Entry<K, V>>(inner.entrySet()) {
                Map.Entry<K, V> guard(Map.Entry<K, V> e) {
                    return new AbstractMap.SimpleImmutableEntry<K, V>(e);
                }
            };
        }

        public V remove(Object key) {
            return refuse();
        }

        public void putAll(Map<? extends K, ? extends V> m) {
            refuse();
        }

        public V putIfAbsent(K key, V value) {
            return refuse();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
            return refuse();
        }
    }

    static final class SortedMapView<K, V> extends MapView<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> sorted;

        SortedMapView(SortedMap<K, V> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        public Comparator<? super K> comparator() {
            return sorted.comparator();
        }

        public K firstKey() {
            return sorted.firstKey();
        }

        public K lastKey() {
            return sorted.lastKey();
        }

        public SortedMap<K, V> subMap(K from, K to) {
            return new SortedMapView<K, V>(sorted.subMap(from, to));
        }

        public SortedMap<K, V> headMap(K to) {
            return new SortedMapView<K, V>(sorted.headMap(to));
        }

        public SortedMap<K, V> tailMap(K from) {
            return new SortedMapView<K, V>(sorted.tailMap(from));
        }
    }
}
