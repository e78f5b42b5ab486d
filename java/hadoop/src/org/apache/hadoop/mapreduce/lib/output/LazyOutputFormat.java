package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Makes a task's file only when its first record is written. */
public class LazyOutputFormat<K, V> extends FilterOutputFormat<K, V> {
    public static String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";

    public static void setOutputFormatClass(Job job, Class<? extends OutputFormat> format) {
        job.setOutputFormatClass(LazyOutputFormat.class);
        job.getConfiguration().setClass(OUTPUT_FORMAT, format, OutputFormat.class);
    }

    OutputFormat<K, V> base(JobContext context) throws IOException {
        if (baseOut == null) {
            baseOut = (OutputFormat<K, V>) ReflectionUtils.newInstance(
                    context.getConfiguration().getClass(OUTPUT_FORMAT, null), context.getConfiguration());
        }
        return baseOut;
    }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return new LazyRecordWriter<K, V>(base(context), context);
    }

    private static class LazyRecordWriter<K, V> extends RecordWriter<K, V> {
        private final OutputFormat<K, V> format;
        private final TaskAttemptContext context;
        private RecordWriter<K, V> writer;

        LazyRecordWriter(OutputFormat<K, V> format, TaskAttemptContext context) {
            this.format = format;
            this.context = context;
        }

        public void write(K key, V value) throws IOException, InterruptedException {
            if (writer == null) {
                writer = format.getRecordWriter(context);
            }
            writer.write(key, value);
        }

        public void close(TaskAttemptContext task) throws IOException, InterruptedException {
            if (writer != null) {
                writer.close(task);
            }
        }
    }
}
