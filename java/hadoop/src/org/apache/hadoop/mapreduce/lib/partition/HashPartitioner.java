package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.mapreduce.Partitioner;

/** Spreads keys by their hash codes. */
public class HashPartitioner<K, V> extends Partitioner<K, V> {
    public int getPartition(K key, V value, int reducers) {
        return (key.hashCode() & Integer.MAX_VALUE) % reducers;
    }
}
