package java.util;

import java.io.Serializable;

/** A map built on entrySet. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return seek(entrySet().iterator(), key) != null;
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> e : entrySet()) {
            if (Objects.equals(value, e.getValue())) {
                return true;
            }
        }
        return false;
    }

    public V get(Object key) {
        Map.Entry<K, V> e = seek(entrySet().iterator(), key);
        return e == null ? null : e.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> it = entrySet().iterator();
        Map.Entry<K, V> e = seek(it, key);
        if (e == null) {
            return null;
        }
        V old = e.getValue();
        it.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> m) {
        for (Map.Entry<? extends K, ? extends V> e : m.entrySet()) {
            put(e.getKey(), e.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
    }

    public boolean equals(Object o) {
        if (o == this) {
            return true;
        }
        if (!(o instanceof Map) || ((Map<?, ?>) o).size() != size()) {
            return false;
        }
        try {
            for (Map.Entry<K, V> e : entrySet()) {
                if (!holds((Map<?, ?>) o, e.getKey(), e.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (ClassCastException | NullPointerException foreignKey) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (Map.Entry<K, V> e : entrySet()) {
            hash += e.hashCode();
        }
        return hash;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<K, V> e : entrySet()) {
            text.add(show(e.getKey()) + "=" + show(e.getValue()));
        }
        return text.toString();
    }

    private String show(Object o) {
        return o == this ? "(this Map)" : String.valueOf(o);
    }

    private Map.Entry<K, V> seek(Iterator<Map.Entry<K, V>> it, Object key) {
        while (it.hasNext()) {
            Map.Entry<K, V> e = it.next();
            if (Objects.equals(key, e.getKey())) {
                return e;
            }
        }
        return null;
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        Object held = map.get(key);
        return value == null ? held == null && map.containsKey(key) : value.equals(held);
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }

    /** An entry that belongs to no map. */
    public static class SimpleEntry<K, V> extends KeyValue<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> e) {
            this(e.getKey(), e.getValue());
        }
    }

    /** An entry that cannot be changed. */
    public static class SimpleImmutableEntry<K, V> extends KeyValue<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> e) {
            this(e.getKey(), e.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
