package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

/** The partitioner of the same name in the new API, for the old. */
public class KeyFieldBasedPartitioner<K2, V2>
        extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner<K2, V2>
        implements Partitioner<K2, V2> {
    public void configure(JobConf job) {
        setConf(job);
    }
}
