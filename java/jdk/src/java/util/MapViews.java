package java.util;

/** Live views of a map's keys, values and entries. */
final class MapViews {
    private MapViews() {}

    static class Keys<K, V> extends AbstractSet<K> {
        final Map<K, V> map;

        Keys(Map<K, V> map) {
            this.map = map;
        }

        public Iterator<K> iterator() {
            return new Parts<K>(map.entrySet().iterator(), true);
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object o) {
            return map.containsKey(o);
        }

        public boolean remove(Object o) {
            int before = map.size();
            map.remove(o);
            return map.size() != before;
        }

        public void clear() {
            map.clear();
        }
    }

    static class Values<K, V> extends AbstractCollection<V> {
        final Map<K, V> map;

        Values(Map<K, V> map) {
            this.map = map;
        }

        public Iterator<V> iterator() {
            return new Parts<V>(map.entrySet().iterator(), false);
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }
    }

    abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        final Map<K, V> map;

        Entries(Map<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object o) {
            return o instanceof Map.Entry
                    && AbstractMap.holds(
                            map, ((Map.Entry<?, ?>) o).getKey(), ((Map.Entry<?, ?>) o).getValue());
        }

        public boolean remove(Object o) {
            return o instanceof Map.Entry
                    && map.remove(((Map.Entry<?, ?>) o).getKey(), ((Map.Entry<?, ?>) o).getValue());
        }
    }

    /** Yields the keys or the values of some entries. */
    static final class Parts<T> implements Iterator<T> {
        private final Iterator<?> entries;
        private final boolean keys;

        Parts(Iterator<?> entries, boolean keys) {
            this.entries = entries;
            this.keys = keys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        public T next() {
            Map.Entry<T, T> e = (Map.Entry<T, T>) entries.next();
            return keys ? e.getKey() : e.getValue();
        }

        public void remove() {
            entries.remove();
        }
    }
}
