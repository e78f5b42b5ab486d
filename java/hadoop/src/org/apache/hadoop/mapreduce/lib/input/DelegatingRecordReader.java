package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads a tagged split with the reader of its own format. */
public class DelegatingRecordReader<K, V> extends RecordReader<K, V> {
    private final RecordReader<K, V> reader;

    public DelegatingRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        TaggedInputSplit tagged = (TaggedInputSplit) split;
        InputFormat<K, V> format =
                ReflectionUtils.newInstance(tagged.getInputFormatClass(), context.getConfiguration());
        reader = format.createRecordReader(tagged.getInputSplit(), context);
    }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        reader.initialize(((TaggedInputSplit) split).getInputSplit(), context);
    }

    public boolean nextKeyValue() throws IOException, InterruptedException {
        return reader.nextKeyValue();
    }

    public K getCurrentKey() throws IOException, InterruptedException {
        return reader.getCurrentKey();
    }

    public V getCurrentValue() throws IOException, InterruptedException {
        return reader.getCurrentValue();
    }

    public float getProgress() throws IOException, InterruptedException {
        return reader.getProgress();
    }

    public void close() throws IOException {
        reader.close();
    }
}
