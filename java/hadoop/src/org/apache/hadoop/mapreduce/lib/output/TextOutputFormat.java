package org.apache.hadoop.mapreduce.lib.output;

import java.io.DataOutputStream;
import java.io.IOException;
import mrplay.internal.Engine;
import mrplay.internal.EngineRecordWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A line for each record: key, separator and value. */
public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static String SEPERATOR = "mapreduce.output.textoutputformat.separator";

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext job) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        return Engine.textWriter(
                conf, getDefaultWorkFile(job, Engine.textExtension(conf)).toString(), conf.get(SEPERATOR, "\t"));
    }

    /** Writes lines to any stream. */
    protected static class LineRecordWriter<K, V> extends EngineRecordWriter<K, V> {
        protected DataOutputStream out;

        public LineRecordWriter(DataOutputStream out, String separator) {
            this.out = out;
            writeLinesTo(out, separator);
        }

        public LineRecordWriter(DataOutputStream out) {
            this(out, "\t");
        }
    }
}
