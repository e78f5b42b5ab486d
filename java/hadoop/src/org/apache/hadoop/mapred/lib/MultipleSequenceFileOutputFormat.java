package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.util.Progressable;

/** Sends each record to a SequenceFile that a subclass names. */
public class MultipleSequenceFileOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        return new SequenceFileOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}
