package java.util;

/** The part of a TreeMap between two bounds, in either direction. */
final class TreeRange<K, V> extends TreeView<K, V> {
    final TreeMap<K, V> map;

    // In the map's own order, whatever the direction; null is unbounded.
    private final Bound low;
    private final Bound high;

    private final boolean descending;

    static final class Bound {
        final Object key;
        final boolean inclusive;

        Bound(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    TreeRange(TreeMap<K, V> map, Bound low, Bound high, boolean descending) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    public Comparator<? super K> comparator() {
        return descending ? Orders.reverse(map.comparator()) : map.comparator();
    }

    public int size() {
        if (low == null && high == null) {
            return map.size();
        }
        int size = 0;
        for (Iterator<Map.Entry<K, V>> it = iterator(); it.hasNext(); it.next()) {
            size++;
        }
        return size;
    }

    public boolean isEmpty() {
        return end(true) == null;
    }

    public boolean containsKey(Object key) {
        return covers(key, true) && map.containsKey(key);
    }

    public V get(Object key) {
        return covers(key, true) ? map.get(key) : null;
    }

    public V remove(Object key) {
        return covers(key, true) ? map.remove(key) : null;
    }

    public V put(K key, V value) {
        if (!covers(key, true)) {
            throw new IllegalArgumentException("key out of range");
        }
        return map.put(key, value);
    }

    TreeRange<K, V> range() {
        return this;
    }

    TreeRange<K, V> reversed() {
        return new TreeRange<K, V>(map, low, high, !descending);
    }

    /** Returns the part between from and to, in this view's order; null keeps the present bound. */
    TreeRange<K, V> narrow(Bound from, Bound to) {
        checkBound(from, "fromKey");
        checkBound(to, "toKey");
        Bound newLow = descending ? to : from;
        Bound newHigh = descending ? from : to;
        newLow = newLow == null ? low : newLow;
        newHigh = newHigh == null ? high : newHigh;
        if (newLow == null || newHigh == null) {
            Object key = (newLow == null ? newHigh : newLow).key;
            map.compare(key, key); // Rejects a key that cannot be compared.
        } else if (map.compare(newLow.key, newHigh.key) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new TreeRange<K, V>(map, newLow, newHigh, descending);
    }

    RedBlackTree.Node<K, V> end(boolean first) {
        boolean lowest = first != descending;
        Bound bound = lowest ? low : high;
        return unlessBeyond(
                bound == null ? map.end(lowest) : map.near((K) bound.key, !lowest, bound.inclusive),
                !lowest);
    }

    RedBlackTree.Node<K, V> near(K key, boolean before, boolean inclusive) {
        boolean below = before != descending;
        return beyond(key, !below, true)
                ? end(!before)
                : unlessBeyond(map.near(key, below, inclusive), below);
    }

    Iterator<Map.Entry<K, V>> iterator() {
        return new EntryIterator();
    }

    private void checkBound(Bound bound, String name) {
        if (bound != null && !covers(bound.key, bound.inclusive)) {
            throw new IllegalArgumentException(name + " out of range");
        }
    }

    private boolean covers(Object key, boolean strictly) {
        return !beyond(key, true, strictly) && !beyond(key, false, strictly);
    }

    /** Tests key against the low or high bound. Unless strict, an exclusive bound admits itself. */
    private boolean beyond(Object key, boolean lowSide, boolean strictly) {
        Bound bound = lowSide ? low : high;
        if (bound == null) {
            return false;
        }
        int sign = map.compare(key, bound.key);
        return sign == 0 ? strictly && !bound.inclusive : (sign < 0) == lowSide;
    }

    private RedBlackTree.Node<K, V> unlessBeyond(RedBlackTree.Node<K, V> node, boolean lowSide) {
        return node == null || beyond(node.key, lowSide, true) ? null : node;
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
        private final boolean bounded = (descending ? low : high) != null;
        private RedBlackTree.Node<K, V> next = end(true);
        private RedBlackTree.Node<K, V> last;
        private int expected = map.modCount;

        public boolean hasNext() {
            return next != null;
        }

        public Map.Entry<K, V> next() {
            if (next == null) {
                throw new NoSuchElementException();
            }
            if (map.modCount != expected) {
                throw new ConcurrentModificationException();
            }
            last = next;
            next = last.neighbour(descending);
            if (bounded) {
                next = unlessBeyond(next, descending);
            }
            return last;
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            if (map.modCount != expected) {
                throw new ConcurrentModificationException();
            }
            if (!descending && next != null && last.left != null && last.right != null) {
                next = last;
            } // The successor's entry is about to move here.
            map.delete(last);
            last = null;
            expected = map.modCount;
        }
    }
}
