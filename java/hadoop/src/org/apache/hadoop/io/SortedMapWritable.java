package org.apache.hadoop.io;

import java.util.SortedMap;
import java.util.TreeMap;

/** A sorted map of Writables. As in Hadoop 2.7, readFields adds to what it already holds. */
public class SortedMapWritable
        extends DelegatingMapWritable<WritableComparable, SortedMap<WritableComparable, Writable>>
        implements SortedMap<WritableComparable, Writable> {
    public SortedMapWritable() {
        super(new TreeMap<WritableComparable, Writable>());
    }

    public SortedMapWritable(SortedMapWritable other) {
        this();
        copy(other);
    }

    public java.util.Comparator<? super WritableComparable> comparator() {
        return null;
    }

    public WritableComparable firstKey() {
        return map.firstKey();
    }

    public WritableComparable lastKey() {
        return map.lastKey();
    }

    public SortedMap<WritableComparable, Writable> headMap(WritableComparable to) {
        return map.headMap(to);
    }

    public SortedMap<WritableComparable, Writable> tailMap(WritableComparable from) {
        return map.tailMap(from);
    }

    public SortedMap<WritableComparable, Writable> subMap(WritableComparable from, WritableComparable to) {
        return map.subMap(from, to);
    }

    public boolean equals(Object other) {
        return other instanceof SortedMapWritable && map.equals(((SortedMapWritable) other).map);
    }

    public int hashCode() {
        return map.hashCode();
    }
}
