package java.util;

/** What a TreeMap shares with its ranges: all navigation, built on finding nodes. */
abstract class TreeView<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    /** Returns the first or the last node in this view's order, or null. */
    abstract RedBlackTree.Node<K, V> end(boolean first);

    /** Returns the node nearest to key, before or after it in this view's order, or null. */
    abstract RedBlackTree.Node<K, V> near(K key, boolean before, boolean inclusive);

    /** Returns this view as a range of its map. */
    abstract TreeRange<K, V> range();

    public K firstKey() {
        return requireKey(end(true));
    }

    public K lastKey() {
        return requireKey(end(false));
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(end(true));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(end(false));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return poll(end(true));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return poll(end(false));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(near(key, true, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(near(key, true, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(near(key, false, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(near(key, false, false));
    }

    public K lowerKey(K key) {
        return keyOf(near(key, true, false));
    }

    public K floorKey(K key) {
        return keyOf(near(key, true, true));
    }

    public K ceilingKey(K key) {
        return keyOf(near(key, false, true));
    }

    public K higherKey(K key) {
        return keyOf(near(key, false, false));
    }

    public NavigableMap<K, V> descendingMap() {
        return range().reversed();
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return range().narrow(
                        new TreeRange.Bound(from, fromInclusive),
                        new TreeRange.Bound(to, toInclusive));
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range().narrow(null, new TreeRange.Bound(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range().narrow(new TreeRange.Bound(from, inclusive), null);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeKeys<K>((NavigableMap<K, Object>) this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return range().iterator();
            }
        };
    }

    private Map.Entry<K, V> poll(RedBlackTree.Node<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (node != null) {
            range().map.delete(node);
        }
        return entry;
    }

    private Map.Entry<K, V> snapshot(RedBlackTree.Node<K, V> node) {
        return node == null
                ? null
                : new AbstractMap.SimpleImmutableEntry<K, V>(node.key, node.value);
    }

    private K keyOf(RedBlackTree.Node<K, V> node) {
        return node == null ? null : node.key;
    }

    private K requireKey(RedBlackTree.Node<K, V> node) {
        if (node == null) {
            throw new NoSuchElementException();
        }
        return node.key;
    }
}
