package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash table without nulls whose iterators never fail. Its order is Java 8's, which differs from
 * HashMap's in when it grows and how bins split. Changes lock, as they may call the program's code.
 */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V>
        implements ConcurrentMap<K, V>, Serializable {
    private Node<K, V>[] table;
    private int size;

    /** The size at which the table doubles; before there is a table, its first length. */
    private int threshold;

    private static final class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            super(key, value);
            this.hash = hash;
            this.next = next;
        }
    }

    public ConcurrentHashMap() {
        threshold = 16;
    }

    public ConcurrentHashMap(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException();
        }
        threshold = lengthFor(capacity);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0) {
            throw new IllegalArgumentException();
        }
        threshold = powerOfTwo((long) (1.0 + Math.max(capacity, threads) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> m) {
        this();
        putAll(m);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(Boolean.TRUE);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(Boolean.TRUE);
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public V get(Object key) {
        int hash = hash(key);
        for (Node<K, V> e = table == null ? null : table[hash & (table.length - 1)];
                e != null;
                e = e.next) {
            if (e.hash == hash && key.equals(e.getKey())) {
                return e.getValue();
            }
        }
        return null;
    }

    public V put(K key, V value) {
        return store(key, Objects.requireNonNull(value));
    }

    public V remove(Object key) {
        return store((K) key, null);
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        presize(m.size());
        super.putAll(m);
    }

    public synchronized V putIfAbsent(K key, V value) {
        V old = get(key);
        put(key, old == null ? value : old);
        return old;
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V old = get(key);
        return old != null ? old : settle(key, function.apply(key));
    }

    public synchronized V computeIfPresent(
            K key, BiFunction<? super K, ? super V, ? extends V> function) {
        V old = get(key);
        return old == null ? null : settle(key, function.apply(key, old));
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return settle(key, function.apply(key, get(key)));
    }

    public synchronized V merge(
            K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        V old = get(key);
        if (old != null) {
            value = function.apply(old, value);
        }
        return settle(key, value);
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<K, V>(this, null);
    }

    public KeySetView<K, V> keySet(V value) {
        return new KeySetView<K, V>(this, Objects.requireNonNull(value));
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() {
                return size;
            }

            public Iterator<Map.Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    private Set<K> plainKeys() {
        return super.keySet();
    }

    private static int hash(Object key) {
        int h = key.hashCode();
        return (h ^ (h >>> 16)) & Integer.MAX_VALUE;
    }

    private static int lengthFor(int entries) {
        return powerOfTwo(entries + entries / 2L + 1);
    }

    private static int powerOfTwo(long least) {
        int n = 1;
        while (n < least && n < 1 << 30) {
            n <<= 1;
        }
        return n;
    }

    private V settle(K key, V value) {
        store(key, value);
        return value;
    }

    /** Sets key's value, or for null removes the key, and returns the old value. */
    private synchronized V store(K key, V value) {
        int hash = hash(key);
        if (table == null) {
            if (value == null) {
                return null;
            }
            allocate(threshold);
        }
        int bin = hash & (table.length - 1);
        Node<K, V> before = null;
        int depth = 0;
        for (Node<K, V> e = table[bin]; e != null; e = e.next) {
            if (e.hash == hash && key.equals(e.getKey())) {
                if (value != null) {
                    return e.setValue(value);
                }
                follow(bin, before, e.next);
                size--;
                return e.getValue();
            }
            before = e;
            depth++;
        }
        if (value != null) {
            follow(bin, before, new Node<K, V>(hash, key, value, null));
            size++;
            if (depth >= 8 && table.length < 64) {
                presize(2 * table.length);
            }
            while (size >= threshold) {
                grow();
            }
        }
        return null;
    }

    private void follow(int bin, Node<K, V> before, Node<K, V> e) {
        if (before == null) {
            table[bin] = e;
        } else {
            before.next = e;
        }
    }

    private void allocate(int length) {
        table = new Node[length];
        threshold = length - length / 4;
    }

    private void presize(int entries) {
        int wanted = lengthFor(entries);
        if (table == null) {
            allocate(Math.max(threshold, wanted));
        }
        while (wanted > threshold) {
            grow();
        }
    }

    /**
     * A bin's last run of nodes with one heir moves as it is; the others go before it, reversed.
     */
    private void grow() {
        Node<K, V>[] old = table;
        allocate(2 * old.length);
        int mask = table.length - 1;
        for (Node<K, V> first : old) {
            if (first == null) {
                continue;
            }
            Node<K, V> run = first;
            for (Node<K, V> e = first; e != null; e = e.next) {
                if ((e.hash & mask) != (run.hash & mask)) {
                    run = e;
                }
            }
            table[run.hash & mask] = run;
            for (Node<K, V> e = first; e != run; e = e.next) {
                table[e.hash & mask] =
                        new Node<K, V>(e.hash, e.getKey(), e.getValue(), table[e.hash & mask]);
            }
        }
    }

    /**
     * Visits each bin of the table that it began with, or that bin's heirs if the table has grown.
     */
    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private final int bins = table == null ? 0 : table.length;
        private final ArrayDeque<Node<K, V>> pending = new ArrayDeque<Node<K, V>>();
        private int bin;
        private K last;

        public boolean hasNext() {
            for (; pending.isEmpty() && bin < bins; bin++) {
                for (int heir = bin; heir < table.length; heir += bins) {
                    for (Node<K, V> e = table[heir]; e != null; e = e.next) {
                        pending.add(e);
                    }
                }
            }
            return !pending.isEmpty();
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Node<K, V> e = pending.poll();
            last = e.getKey();
            return new AbstractMap.SimpleEntry<K, V>(e) {
                public V setValue(V value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            store(last, null);
            last = null;
        }
    }

    /** The keys of a map; one can be added if the view has a value to give it. */
    public static class KeySetView<K, V> extends AbstractSet<K> {
        private final ConcurrentHashMap<K, V> map;
        private final V value;

        private KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object o) {
            return map.containsKey(o);
        }

        public boolean remove(Object o) {
            return map.remove(o) != null;
        }

        public Iterator<K> iterator() {
            return map.plainKeys().iterator();
        }

        public boolean add(K key) {
            return value == null ? super.add(key) : map.putIfAbsent(key, value) == null;
        }
    }
}
