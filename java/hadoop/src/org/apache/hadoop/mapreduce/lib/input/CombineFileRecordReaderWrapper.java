package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads one chunk of a combined split with another format's reader. */
public abstract class CombineFileRecordReaderWrapper<K, V> extends RecordReader<K, V> {
    private final FileSplit chunk;
    private final RecordReader<K, V> reader;

    protected CombineFileRecordReaderWrapper(FileInputFormat<K, V> format, CombineFileSplit split,
            TaskAttemptContext context, Integer index) throws IOException, InterruptedException {
        chunk = new FileSplit(split.getPath(index), split.getOffset(index), split.getLength(index), null);
        reader = format.createRecordReader(chunk, context);
    }

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        reader.initialize(chunk, context);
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
