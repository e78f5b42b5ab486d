package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Keys and values in binary, with the job's output classes. */
public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return Engine.sequenceWriter(context.getConfiguration(), getDefaultWorkFile(context, "").toString(),
                context.getOutputKeyClass(), context.getOutputValueClass());
    }

    public static SequenceFile.CompressionType getOutputCompressionType(JobContext job) {
        return SequenceFile.CompressionType.valueOf(job.getConfiguration().get(COMPRESS_TYPE, "RECORD"));
    }

    public static void setOutputCompressionType(Job job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.getConfiguration().set(COMPRESS_TYPE, type.toString());
    }
}
