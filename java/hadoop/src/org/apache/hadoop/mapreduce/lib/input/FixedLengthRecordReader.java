package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads the records of a set length that start within a split. */
public class FixedLengthRecordReader extends RecordReader<LongWritable, BytesWritable> {
    private final int length;
    private final LongWritable key = new LongWritable();
    private final BytesWritable value;
    private InputStream in;
    private long start;
    private long end;
    private long position;

    public FixedLengthRecordReader(int length) {
        this.length = length;
        value = new BytesWritable(new byte[length]);
    }

    public void initialize(InputSplit input, TaskAttemptContext context) throws IOException {
        FileSplit split = (FileSplit) input;
        FSDataInputStream file = split.getPath().getFileSystem(context.getConfiguration()).open(split.getPath());
        CompressionCodec codec = new CompressionCodecFactory(context.getConfiguration()).getCodec(split.getPath());
        start = (split.getStart() + length - 1) / length * length;
        end = codec == null ? split.getStart() + split.getLength() : Long.MAX_VALUE;
        position = start;
        file.seek(Math.min(start, end));
        in = codec == null ? file : codec.createInputStream(file);
    }

    public boolean nextKeyValue() throws IOException {
        key.set(position);
        int filled = 0;
        for (int n = 0; position < end && filled < length && n >= 0; filled += Math.max(n, 0)) {
            n = in.read(value.getBytes(), filled, length - filled);
        }
        if (filled > 0 && filled < length) {
            throw new IOException("Partial record(length = " + filled + ") found at the end of split.");
        }
        position += filled;
        return filled > 0;
    }

    public LongWritable getCurrentKey() {
        return key;
    }

    public BytesWritable getCurrentValue() {
        return value;
    }

    public float getProgress() throws IOException {
        return end <= start ? 0 : Math.min(1, (position - start) / (float) (end - start));
    }

    public void close() throws IOException {
        IOUtils.closeStream(in);
    }
}
