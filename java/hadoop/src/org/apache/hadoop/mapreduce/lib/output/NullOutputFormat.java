package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Drops every record. */
public class NullOutputFormat<K, V> extends OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) {
        return new RecordWriter<K, V>() {
            public void write(K key, V value) {}

            public void close(TaskAttemptContext task) {}
        };
    }

    public void checkOutputSpecs(JobContext context) {}

    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
        try {
            return new FileOutputCommitter(null, context);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }
}
