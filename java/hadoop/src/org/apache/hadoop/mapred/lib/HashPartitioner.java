package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Spreads keys by their hash codes. */
public class HashPartitioner<K2, V2> implements Partitioner<K2, V2> {
    public void configure(JobConf job) {}

    public int getPartition(K2 key, V2 value, int reducers) {
        return (key.hashCode() & Integer.MAX_VALUE) % reducers;
    }
}
