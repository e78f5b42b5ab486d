package java.util;

import java.io.Serializable;

/** A sorted map in a red-black tree of the same shape as Java's. */
public class TreeMap<K, V> extends TreeView<K, V>
        implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> comparator;
    RedBlackTree<K, V> tree = new RedBlackTree<K, V>();
    int modCount;

    /** How the key compared with the node that descend, which is in Go, last returned. */
    private int sign;

    public TreeMap() {
        comparator = null;
    }

    public TreeMap(Comparator<? super K> comparator) {
        this.comparator = comparator;
    }

    public TreeMap(Map<? extends K, ? extends V> m) {
        comparator = null;
        putAll(m);
    }

    public TreeMap(SortedMap<K, ? extends V> m) {
        comparator = m.comparator();
        appendAll(m);
    }

    public Comparator<? super K> comparator() {
        return comparator;
    }

    public int size() {
        return tree.size;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (tree.root == null) {
            compare(key, key);
        } // Rejects a key that cannot be compared.
        RedBlackTree.Node<K, V> node = descend(key);
        if (node != null && sign == 0) {
            return node.setValue(value);
        }
        tree.attach(node, sign < 0, key, value);
        modCount++;
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        if (tree.size == 0
                && m instanceof SortedMap
                && Objects.equals(comparator, ((SortedMap<?, ?>) m).comparator())) {
            appendAll(m);
        } else {
            super.putAll(m);
        }
    }

    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        V old = node.value;
        delete(node);
        return old;
    }

    public void clear() {
        tree = new RedBlackTree<K, V>();
        modCount++;
    }

    public Collection<V> values() {
        return new Values<K, V>(this);
    }

    public Object clone() {
        try {
            TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
            copy.tree = new RedBlackTree<K, V>();
            copy.appendAll(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    final int compare(Object a, Object b) {
        return comparator == null
                ? ((Comparable<Object>) a).compareTo(b)
                : comparator.compare((K) a, (K) b);
    }

    /** Adds an entry after all others, without comparing. */
    final void append(K key, V value) {
        tree.attach(tree.end(false), false, key, value);
        modCount++;
    }

    final void delete(RedBlackTree.Node<K, V> node) {
        tree.delete(node);
        modCount++;
    }

    final RedBlackTree.Node<K, V> end(boolean first) {
        return tree.end(first);
    }

    final RedBlackTree.Node<K, V> near(K key, boolean before, boolean inclusive) {
        RedBlackTree.Node<K, V> best = null;
        RedBlackTree.Node<K, V> node = tree.root;
        while (node != null) {
            int side = compare(key, node.key);
            if (side == 0 && inclusive) {
                return node;
            }
            boolean fits = before ? side > 0 : side < 0;
            if (fits) {
                best = node;
            }
            node = fits == before ? node.right : node.left;
        }
        return best;
    }

    final TreeRange<K, V> range() {
        return new TreeRange<K, V>(this, null, null, false);
    }

    private void appendAll(Map<? extends K, ? extends V> sorted) {
        for (Map.Entry<? extends K, ? extends V> e : sorted.entrySet()) {
            append(e.getKey(), e.getValue());
        }
    }

    private RedBlackTree.Node<K, V> find(Object key) {
        if (key == null && comparator == null) {
            throw new NullPointerException();
        }
        RedBlackTree.Node<K, V> node = descend(key);
        return sign == 0 ? node : null;
    }

    /** Has Java's name, which shows when a program casts it to a list. */
    private static final class Values<K, V> extends MapViews.Values<K, V> {
        Values(Map<K, V> map) {
            super(map);
        }
    }
}
