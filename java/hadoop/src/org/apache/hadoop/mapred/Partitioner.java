package org.apache.hadoop.mapred;

/** Chooses the reducer for a record. */
public interface Partitioner<K2, V2> extends JobConfigurable {
    int getPartition(K2 key, V2 value, int numPartitions);
}
