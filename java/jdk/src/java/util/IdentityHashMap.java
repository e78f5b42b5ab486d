package java.util;

import java.io.Serializable;

/** A map that compares keys with ==. Java leaves its order open; here it is that of insertion. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V>
        implements Map<K, V>, Cloneable, Serializable {
    private final Map<Identity, Map.Entry<K, V>> entries =
            new LinkedHashMap<Identity, Map.Entry<K, V>>();

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0) {
            throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
        }
    }

    public IdentityHashMap(Map<? extends K, ? extends V> m) {
        putAll(m);
    }

    public int size() {
        return entries.size();
    }

    public boolean containsKey(Object key) {
        return entries.containsKey(new Identity(key));
    }

    public boolean containsValue(Object value) {
        for (V held : values()) {
            if (held == value) {
                return true;
            }
        }
        return false;
    }

    public V get(Object key) {
        return valueOf(entries.get(new Identity(key)));
    }

    public V put(K key, V value) {
        return valueOf(
                entries.put(new Identity(key), new AbstractMap.SimpleEntry<K, V>(key, value)));
    }

    public V remove(Object key) {
        return valueOf(entries.remove(new Identity(key)));
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return entries.values().iterator();
            }
        };
    }

    public Object clone() {
        return new IdentityHashMap<K, V>(this);
    }

    private V valueOf(Map.Entry<K, V> e) {
        return e == null ? null : e.getValue();
    }

    private static final class Identity {
        final Object key;

        Identity(Object key) {
            this.key = key;
        }

        public boolean equals(Object o) {
            return ((Identity) o).key == key;
        }

        public int hashCode() {
            return System.identityHashCode(key);
        }
    }
}
