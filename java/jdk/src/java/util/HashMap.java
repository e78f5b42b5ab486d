package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash table of linked bins that iterates in exactly the order of Java 8's. Go has get, put and
 * the work on lists: hash, find, link, deal and after.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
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

    /** Whether this is a LinkedHashMap, which makes its own nodes. */
    boolean linked;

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

    public V putIfAbsent(K key, V value) {
        int hash = hash(key);
        Node<K, V> e = find(hash, key);
        if (e == null) {
            link(hash, key, value, false);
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

    // LinkedHashMap keeps its order by overriding after and the next three methods.

    void added() {}

    void accessed(Node<K, V> e) {}

    void removed(Node<K, V> e) {}

    private static int powerOfTwo(int least) {
        int n = 1;
        while (n < least && n < 1 << 30) {
            n <<= 1;
        }
        return n;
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
        link(hash, key, value, false);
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

    private void linkInTree(Node<K, V> e) {
        int bin = e.hash & (table.length - 1);
        Node<K, V> parent = trees[bin].insert(e);
        e.next = parent.next;
        parent.next = e;
        table[bin] = trees[bin].rootToFront(table[bin]);
    }

    /** Deals with the crowded list of a hash. */
    private void relieve(int hash) {
        if (table.length < SMALLEST_TABLE_WITH_TREES) {
            grow();
        } else {
            plantTree(hash & (table.length - 1), null);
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
        if (old != null) {
            deal(old);
        }
        BinTree<K, V>[] oldTrees = trees;
        trees = null;
        for (int i = 0; oldTrees != null && i < old.length; i++) {
            if (oldTrees[i] != null) {
                inherit(i, oldTrees[i]);
                inherit(i + old.length, oldTrees[i]);
            }
        }
    }

    /** Gives a bin a tree if it has inherited enough of one; the same one, if it has all. */
    private void inherit(int bin, BinTree<K, V> tree) {
        int length = 0;
        for (Node<K, V> e = table[bin]; e != null; e = e.next) {
            length++;
        }
        if (length >= SMALLEST_TREE) {
            plantTree(bin, length == tree.size ? tree : null);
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
