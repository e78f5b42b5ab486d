package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * The forerunner of HashMap: no nulls, new entries first in their bin, and bins visited backwards.
 */
public class Hashtable<K, V> extends Dictionary<K, V>
        implements Map<K, V>, Cloneable, Serializable {
    private final float loadFactor;
    private Node<K, V>[] table;
    private int size;
    private int modCount;

    private static final class Node<K, V> extends KeyValue<K, V> {
        int hash;
        Node<K, V> next;
    }

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        table = new Node[Math.max(capacity, 1)];
    }

    public Hashtable(Map<? extends K, ? extends V> m) {
        this(Math.max(2 * m.size(), 11));
        putAll(m);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public boolean contains(Object value) {
        return values().contains(Objects.requireNonNull(value));
    }

    public V get(Object key) {
        Node<K, V> e = find(key);
        return e == null ? null : e.value;
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        Node<K, V> e = find(key);
        if (e != null) {
            return e.setValue(value);
        }
        if (size >= (int) (table.length * loadFactor)) {
            rehash();
        }
        push(key.hashCode() & Integer.MAX_VALUE, key, value);
        size++;
        modCount++;
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        for (Map.Entry<? extends K, ? extends V> e : m.entrySet()) {
            put(e.getKey(), e.getValue());
        }
    }

    public V remove(Object key) {
        Node<K, V> e = find(key);
        if (e == null) {
            return null;
        }
        unlink(e);
        return e.value;
    }

    public void clear() {
        table = new Node[table.length];
        size = 0;
        modCount++;
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(new ArrayList<K>(keySet()));
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(new ArrayList<V>(values()));
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new EntryIterator();
            }
        };
    }

    // Unlike the iterators, these two visit the bins forwards.

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (Node<K, V> first : table) {
            for (Node<K, V> e = first; e != null; e = e.next) {
                action.accept(e.key, e.value);
                checkUnchanged(expected);
            }
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        forEach((key, value) -> put(key, function.apply(key, value)));
    }

    public boolean equals(Object o) {
        return o == this || asMap().equals(o);
    }

    public int hashCode() {
        return asMap().hashCode();
    }

    public String toString() {
        return asMap().toString();
    }

    public Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.table = new Node[table.length];
            // Each copy turns the bins round, so two keep their order.
            copy.pushAll(table);
            Node<K, V>[] turned = copy.table;
            copy.table = new Node[table.length];
            copy.pushAll(turned);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    protected void rehash() {
        Node<K, V>[] old = table;
        table = new Node[2 * old.length + 1];
        pushAll(old);
        modCount++;
    }

    private Map<K, V> asMap() {
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() {
                return Hashtable.this.entrySet();
            }
        };
    }

    private Node<K, V> find(Object key) {
        int hash = key.hashCode() & Integer.MAX_VALUE;
        Node<K, V> e = table[hash % table.length];
        while (e != null && !(e.hash == hash && e.key.equals(key))) {
            e = e.next;
        }
        return e;
    }

    private void pushAll(Node<K, V>[] bins) {
        for (int i = bins.length - 1; i >= 0; i--) {
            for (Node<K, V> e = bins[i]; e != null; e = e.next) {
                push(e.hash, e.key, e.value);
            }
        }
    }

    private void push(int hash, K key, V value) {
        Node<K, V> e = new Node<K, V>();
        e.hash = hash;
        e.key = key;
        e.value = value;
        e.next = table[hash % table.length];
        table[hash % table.length] = e;
    }

    private void unlink(Node<K, V> e) {
        int bin = e.hash % table.length;
        if (table[bin] == e) {
            table[bin] = e.next;
        }
        for (Node<K, V> n = table[bin]; n != null; n = n.next) {
            if (n.next == e) {
                n.next = e.next;
            }
        }
        size--;
        modCount++;
    }

    private void checkUnchanged(int expected) {
        if (modCount != expected) {
            throw new ConcurrentModificationException();
        }
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
        private final Node<K, V>[] bins = table;
        private int bin = bins.length;
        private Node<K, V> next;
        private Node<K, V> last;
        private int expected = modCount;

        public boolean hasNext() {
            while (next == null && bin > 0) {
                next = bins[--bin];
            }
            return next != null;
        }

        public Map.Entry<K, V> next() {
            checkUnchanged(expected);
            if (!hasNext()) {
                throw new NoSuchElementException("Hashtable Enumerator");
            }
            last = next;
            next = last.next;
            return last;
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException("Hashtable Enumerator");
            }
            checkUnchanged(expected);
            unlink(last);
            last = null;
            expected = modCount;
        }
    }
}
