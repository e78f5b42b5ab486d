package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Passes each call on to another format. */
public class FilterOutputFormat<K, V> extends OutputFormat<K, V> {
    protected OutputFormat<K, V> baseOut;

    public FilterOutputFormat() {}

    public FilterOutputFormat(OutputFormat<K, V> baseOut) {
        this.baseOut = baseOut;
    }

    OutputFormat<K, V> base(JobContext context) throws IOException {
        if (baseOut == null) {
            throw new IOException("OutputFormat not set for FilterOutputFormat");
        }
        return baseOut;
    }

    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return base(context).getRecordWriter(context);
    }

    public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {
        base(context).checkOutputSpecs(context);
    }

    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
        return base(context).getOutputCommitter(context);
    }
}
