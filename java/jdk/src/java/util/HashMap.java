package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A hash table of linked bins that iterates in exactly the order of Java 8's. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int LONGEST_LIST = 8;
    private static final int SMALLEST_TREE = 7;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;
    Node<K, V>[] table;

    /** The search trees of crowded bins, by bin; null while there are none. */
    private BinTree<K, V>[] trees;

    int size;
    int modCount;

    /** The size past which the table doubles; before there is a table, its first length. */
    private int threshold;

    private final float loadFactor;

    /** Whether accessed must be told of each use of an entry. */
    boolean accessOrder;

    static class Node<K, V> extends KeyValue<K, V> {
        int hash;
        Node<K, V> next;
    }

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> m) {
        this();
        copy(m);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean containsKey(Object key) {
        return find(hash(key), key) != null;
    }

    public V get(Object key) {
        Node<K, V> e = find(hash(key), key);
        if (e == null) {
            return null;
        }
        if (accessOrder) {
            accessed(e);
        }
        return e.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> e = find(hash(key), key);
        if (e == null) {
            return fallback;
        }
        if (accessOrder) {
            accessed(e);
        }
        return e.value;
    }

    public V put(K key, V value) {
        int hash = hash(key);
        Node<K, V> e = find(hash, key);
        if (e == null) {
            append(hash, key, value);
            added();
            return null;
        }
        V old = e.value;
        e.value = value;
        if (accessOrder) {
            accessed(e);
        }
        return old;
    }

    public V putIfAbsent(K key, V value) {
        int hash = hash(key);
        Node<K, V> e = find(hash, key);
        if (e == null) {
            append(hash, key, value);
            added();
            return null;
        }
        V old = e.value;
        update(e, old == null ? value : old);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        makeRoom(m.size());
        for (Map.Entry<? extends K, ? extends V> e : m.entrySet()) {
            store(e.getKey(), e.getValue(), true);
        }
    }

    public V remove(Object key) {
        Node<K, V> e = find(hash(key), key);
        if (e == null) {
            return null;
        }
        unlink(e, true);
        return e.value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> e = findToCompute(hash, key);
        if (e != null && e.value != null) {
            return update(e, e.value);
        }
        V value = function.apply(key);
        return value == null ? null : settle(e, hash, key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> e = find(hash(key), key);
        return e == null || e.value == null
                ? null
                : settle(e, e.hash, key, function.apply(key, e.value));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> e = findToCompute(hash, key);
        return settle(e, hash, key, function.apply(key, e == null ? null : e.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = hash(key);
        Node<K, V> e = findToCompute(hash, key);
        if (e != null && e.value != null) {
            value = function.apply(e.value, value);
        }
        return settle(e, hash, key, value);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (Node<K, V> e = after(null); e != null && modCount == expected; e = after(e)) {
            action.accept(e.key, e.value);
        }
        if (modCount != expected) {
            throw new ConcurrentModificationException();
        }
    }

    public void clear() {
        if (size > 0) {
            Arrays.fill(table, null);
        }
        trees = null;
        size = 0;
        modCount++;
    }

    public Set<K> keySet() {
        return new KeySet();
    }

    public Collection<V> values() {
        return new Values();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new EntrySet();
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.table = null;
            copy.threshold = 0;
            copy.size = 0;
            copy.clear();
            copy.copy(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    // LinkedHashMap keeps its order by overriding the next five methods.

    Node<K, V> newNode() {
        return new Node<K, V>();
    }

    void added() {}

    void accessed(Node<K, V> e) {}

    void removed(Node<K, V> e) {}

    /** Returns the entry that follows e, or the first for null. */
    Node<K, V> after(Node<K, V> e) {
        if (e != null && e.next != null) {
            return e.next;
        }
        Node<K, V>[] bins = table;
        if (size > 0) {
            for (int i = e == null ? 0 : (e.hash & (bins.length - 1)) + 1; i < bins.length; i++) {
                if (bins[i] != null) {
                    return bins[i];
                }
            }
        }
        return null;
    }

    private static int hash(Object key) {
        int h = key == null ? 0 : key.hashCode();
        return h ^ (h >>> 16);
    }

    private static int powerOfTwo(int least) {
        int n = 1;
        while (n < least && n < 1 << 30) {
            n <<= 1;
        }
        return n;
    }

    private Node<K, V> find(int hash, Object key) {
        if (table == null) {
            return null;
        }
        int bin = hash & (table.length - 1);
        if (trees != null && trees[bin] != null) {
            return trees[bin].find(hash, key);
        }
        Node<K, V> e = table[bin];
        while (e != null
                && !(e.hash == hash && (e.key == key || (key != null && key.equals(e.key))))) {
            e = e.next;
        }
        return e;
    }

    /** The compute methods grow the table before they look, not after they add. */
    private Node<K, V> findToCompute(int hash, Object key) {
        if (table == null || size > threshold) {
            grow();
        }
        return find(hash, key);
    }

    /** Stores a computed value, where null means no entry; e is the key's entry so far. */
    private V settle(Node<K, V> e, int hash, K key, V value) {
        if (value == null) {
            if (e != null) {
                unlink(e, true);
            }
        } else if (e == null) {
            link(hash, key, value, true);
            added();
        } else {
            update(e, value);
        }
        return value;
    }

    private V update(Node<K, V> e, V value) {
        e.value = value;
        if (accessOrder) {
            accessed(e);
        }
        return value;
    }

    /** Fills a new map, which evicts nothing meanwhile. */
    final void copy(Map<? extends K, ? extends V> m) {
        makeRoom(m.size());
        for (Map.Entry<? extends K, ? extends V> e : m.entrySet()) {
            store(e.getKey(), e.getValue(), false);
        }
    }

    /** Like put, but out of reach of a subclass. */
    private void store(K key, V value, boolean evict) {
        int hash = hash(key);
        Node<K, V> e = find(hash, key);
        if (e != null) {
            update(e, value);
            return;
        }
        append(hash, key, value);
        if (evict) {
            added();
        }
    }

    private void makeRoom(int entries) {
        if (table != null) {
            if (entries > threshold) {
                grow();
            }
        } else if (entries > 0) {
            int wanted = (int) (entries / loadFactor + 1);
            if (wanted > threshold) {
                threshold = powerOfTwo(wanted);
            }
        }
    }

    private void append(int hash, K key, V value) {
        if (table == null) {
            grow();
        }
        link(hash, key, value, false);
        if (size > threshold) {
            grow();
        }
    }

    private void link(int hash, K key, V value, boolean atFront) {
        Node<K, V> e = newNode();
        e.hash = hash;
        e.key = key;
        e.value = value;
        size++;
        modCount++;
        int bin = hash & (table.length - 1);
        if (trees != null && trees[bin] != null) {
            Node<K, V> parent = trees[bin].insert(e);
            e.next = parent.next;
            parent.next = e;
            table[bin] = trees[bin].rootToFront(table[bin]);
            return;
        }
        int length = 1;
        Node<K, V> last = null;
        for (Node<K, V> n = table[bin]; n != null; n = n.next) {
            last = n;
            length++;
        }
        if (atFront || last == null) {
            e.next = table[bin];
            table[bin] = e;
        } else {
            last.next = e;
        }
        if (length > (atFront ? LONGEST_LIST - 1 : LONGEST_LIST)) {
            if (table.length < SMALLEST_TABLE_WITH_TREES) {
                grow();
            } else {
                plantTree(bin, null);
            }
        }
    }

    /** Removes e. An iterator may not reorder what it has yet to visit. */
    private void unlink(Node<K, V> e, boolean mayReorder) {
        int bin = e.hash & (table.length - 1);
        table[bin] = without(table[bin], e);
        BinTree<K, V> tree = trees == null ? null : trees[bin];
        if (tree != null) {
            if (table[bin] == null || (mayReorder && tree.isSmall())) {
                trees[bin] = null;
            } else {
                tree.remove(e);
                if (mayReorder) {
                    table[bin] = tree.rootToFront(table[bin]);
                }
            }
        }
        size--;
        modCount++;
        removed(e);
    }

    /** Takes e out of the list that starts at first, and returns the list's new start. */
    static <K, V> Node<K, V> without(Node<K, V> first, Node<K, V> e) {
        if (first == e) {
            return e.next;
        }
        Node<K, V> before = first;
        while (before.next != e) {
            before = before.next;
        }
        before.next = e.next;
        return first;
    }

    /** Gives a bin the tree that it had before the table grew, or for null a new one. */
    private void plantTree(int bin, BinTree<K, V> tree) {
        if (trees == null) {
            trees = new BinTree[table.length];
        }
        if (tree == null) {
            tree = new BinTree<K, V>(table[bin]);
            table[bin] = tree.rootToFront(table[bin]);
        }
        trees[bin] = tree;
    }

    private void grow() {
        Node<K, V>[] old = table;
        int length = old != null ? 2 * old.length : threshold > 0 ? threshold : 16;
        threshold = old != null && old.length >= 16 ? 2 * threshold : (int) (length * loadFactor);
        table = new Node[length];
        BinTree<K, V>[] oldTrees = trees;
        trees = null;
        for (int i = 0; old != null && i < old.length; i++) {
            if (old[i] != null) {
                split(old[i], i, oldTrees == null ? null : oldTrees[i]);
            }
        }
    }

    /** Deals one old bin to its two heirs, keeping its order. */
    private void split(Node<K, V> e, int bin, BinTree<K, V> tree) {
        int half = table.length >> 1;
        Node<K, V> low = null;
        Node<K, V> high = null;
        int lows = 0;
        int highs = 0;
        while (e != null) {
            Node<K, V> next = e.next;
            e.next = null;
            if ((e.hash & half) == 0) {
                if (lows++ == 0) {
                    table[bin] = e;
                } else {
                    low.next = e;
                }
                low = e;
            } else {
                if (highs++ == 0) {
                    table[bin + half] = e;
                } else {
                    high.next = e;
                }
                high = e;
            }
            e = next;
        }
        if (tree != null && lows >= SMALLEST_TREE) {
            plantTree(bin, highs == 0 ? tree : null);
        }
        if (tree != null && highs >= SMALLEST_TREE) {
            plantTree(bin + half, lows == 0 ? tree : null);
        }
    }

    private enum Part {
        KEY,
        VALUE,
        ENTRY
    }

    private final class HashIterator<T> implements Iterator<T> {
        private final Part part;
        private Node<K, V> next = after(null);
        private Node<K, V> last;
        private int expected = modCount;

        HashIterator(Part part) {
            this.part = part;
        }

        public boolean hasNext() {
            return next != null;
        }

        public T next() {
            if (modCount != expected) {
                throw new ConcurrentModificationException();
            }
            if (next == null) {
                throw new NoSuchElementException();
            }
            last = next;
            next = after(last);
            if (part == Part.ENTRY) {
                return (T) last;
            }
            return part == Part.KEY ? (T) last.key : (T) last.value;
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            if (modCount != expected) {
                throw new ConcurrentModificationException();
            }
            // As in Java, an entry whose key has been changed is not found, and stays.
            Node<K, V> e = find(hash(last.key), last.key);
            if (e != null) {
                unlink(e, false);
            }
            last = null;
            expected = modCount;
        }
    }

    private final class KeySet extends MapViews.Keys<K, V> {
        KeySet() {
            super(HashMap.this);
        }

        public Iterator<K> iterator() {
            return new HashIterator<K>(Part.KEY);
        }
    }

    private final class Values extends MapViews.Values<K, V> {
        Values() {
            super(HashMap.this);
        }

        public Iterator<V> iterator() {
            return new HashIterator<V>(Part.VALUE);
        }
    }

    private final class EntrySet extends MapViews.Entries<K, V> {
        EntrySet() {
            super(HashMap.this);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new HashIterator<Map.Entry<K, V>>(Part.ENTRY);
        }

        public void clear() {
            HashMap.this.clear();
        }
    }
}
