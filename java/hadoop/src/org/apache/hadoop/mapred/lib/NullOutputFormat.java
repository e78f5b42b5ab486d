package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.Adapters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.util.Progressable;

/** Drops every record. */
public class NullOutputFormat<K, V> implements OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress) {
        return Adapters.toOld(
                new org.apache.hadoop.mapreduce.lib.output.NullOutputFormat<K, V>().getRecordWriter(null));
    }

    public void checkOutputSpecs(FileSystem ignored, JobConf job) {}
}
