package javafx.util;

import java.io.Serializable;
import java.util.Objects;

/** A key with its value. */
public class Pair<K, V> implements Serializable {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    public boolean equals(Object o) {
        return o instanceof Pair
                && Objects.equals(key, ((Pair<?, ?>) o).key)
                && Objects.equals(value, ((Pair<?, ?>) o).value);
    }

    public int hashCode() {
        return key.hashCode() * 13 + Objects.hashCode(value);
    }

    public String toString() {
        return key + "=" + value;
    }
}
