package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** The Map methods of MapWritable and SortedMapWritable, over the map that each chooses. */
abstract class DelegatingMapWritable<K extends Writable, M extends Map<K, Writable>>
        extends AbstractMapWritable implements Map<K, Writable> {
    final M map;

    DelegatingMapWritable(M map) {
        this.map = map;
    }

    public void clear() {
        map.clear();
    }

    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    public Set<Map.Entry<K, Writable>> entrySet() {
        return map.entrySet();
    }

    public Writable get(Object key) {
        return map.get(key);
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public Set<K> keySet() {
        return map.keySet();
    }

    public Writable put(K key, Writable value) {
        addToMap(key.getClass());
        addToMap(value.getClass());
        return map.put(key, value);
    }

    public void putAll(Map<? extends K, ? extends Writable> other) {
        for (Map.Entry<? extends K, ? extends Writable> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public Writable remove(Object key) {
        return map.remove(key);
    }

    public int size() {
        return map.size();
    }

    public Collection<Writable> values() {
        return map.values();
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        writeEntries(out, map);
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        readEntries(in, map);
    }
}
