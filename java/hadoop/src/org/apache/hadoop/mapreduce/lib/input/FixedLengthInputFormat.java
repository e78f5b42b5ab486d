package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Records of a set number of bytes. */
public class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> {
    public static final String FIXED_RECORD_LENGTH = "fixedlengthinputformat.record.length";

    public static void setRecordLength(Configuration conf, int length) {
        conf.setInt(FIXED_RECORD_LENGTH, length);
    }

    public static int getRecordLength(Configuration conf) {
        return conf.getInt(FIXED_RECORD_LENGTH, 0);
    }

    public RecordReader<LongWritable, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        int length = getRecordLength(context.getConfiguration());
        if (length <= 0) {
            throw new IOException(
                    "Fixed record length " + length + " is invalid.  It should be set to a value greater than zero");
        }
        return new FixedLengthRecordReader(length);
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return new CompressionCodecFactory(context.getConfiguration()).getCodec(file) == null;
    }
}
