package java.util;

import java.io.Serializable;

/** A map with one slot for each constant of an enum. Its iterators never fail. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V>
        implements Cloneable, Serializable {
    final Class<K> keyType;
    private final Map.Entry<K, V>[] slots;
    private int size;

    public EnumMap(Class<K> keyType) {
        this.keyType = keyType;
        slots = new Map.Entry[keyType.getEnumConstants().length];
    }

    public EnumMap(Map<K, ? extends V> m) {
        this(EnumMap.<K>keyTypeOf(m));
        putAll(m);
    }

    private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> m) {
        if (m instanceof EnumMap) {
            return ((EnumMap<K, ?>) m).keyType;
        }
        if (m.isEmpty()) {
            throw new IllegalArgumentException("Specified map is empty");
        }
        return m.keySet().iterator().next().getDeclaringClass();
    }

    public int size() {
        return size;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        Map.Entry<K, V> e = find(key);
        return e == null ? null : e.getValue();
    }

    public V put(K key, V value) {
        if (key.getDeclaringClass() != keyType) {
            throw new ClassCastException(key.getClass() + " != " + keyType);
        }
        Map.Entry<K, V> e = slots[key.ordinal()];
        if (e != null) {
            return e.setValue(value);
        }
        slots[key.ordinal()] = new AbstractMap.SimpleEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Map.Entry<K, V> e = find(key);
        if (e == null) {
            return null;
        }
        slots[e.getKey().ordinal()] = null;
        size--;
        return e.getValue();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new EntryIterator();
            }
        };
    }

    public EnumMap<K, V> clone() {
        return new EnumMap<K, V>(this);
    }

    private Map.Entry<K, V> find(Object key) {
        return keyType.isInstance(key) ? slots[((Enum<?>) key).ordinal()] : null;
    }

    private final class EntryIterator implements Iterator<Map.Entry<K, V>> {
        private int index;
        private Map.Entry<K, V> last;

        public boolean hasNext() {
            while (index < slots.length && slots[index] == null) {
                index++;
            }
            return index < slots.length;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            last = slots[index++];
            return last;
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            EnumMap.this.remove(last.getKey());
            last = null;
        }
    }
}
