package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

/** Sends each record, as a line, to a file that a subclass names. */
public class MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        return new TextOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}
