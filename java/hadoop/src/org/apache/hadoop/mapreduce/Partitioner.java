package org.apache.hadoop.mapreduce;

/** Chooses the reducer for a record. */
public abstract class Partitioner<KEY, VALUE> {
    public abstract int getPartition(KEY key, VALUE value, int numPartitions);
}
