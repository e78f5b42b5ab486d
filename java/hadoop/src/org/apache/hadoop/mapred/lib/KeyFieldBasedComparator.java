package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;

/** The comparator of the same name in the new API, for the old. */
public class KeyFieldBasedComparator<K, V>
        extends org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator<K, V> implements JobConfigurable {
    public void configure(JobConf job) {
        setConf(job);
    }
}
