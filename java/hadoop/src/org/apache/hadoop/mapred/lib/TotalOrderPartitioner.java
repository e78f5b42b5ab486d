package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** Gives each reducer a range of keys. */
public class TotalOrderPartitioner<K extends WritableComparable<?>, V>
        extends org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner<K, V> implements Partitioner<K, V> {
    public void configure(JobConf job) {
        setConf(job);
    }
}
