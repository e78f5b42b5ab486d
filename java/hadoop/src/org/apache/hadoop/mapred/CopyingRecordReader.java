package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.EngineRecordReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads with one of the engine's readers, and copies each record into the caller's objects. */
abstract class CopyingRecordReader<K, V> implements RecordReader<K, V> {
    private final EngineRecordReader<K, V> reader;

    CopyingRecordReader(EngineRecordReader<K, V> reader, Configuration conf, FileSplit split) throws IOException {
        this.reader = reader;
        reader.initialize(split.inputSplit, new TaskAttemptContextImpl(conf, null));
    }

    public boolean next(K key, V value) throws IOException {
        if (!reader.nextKeyValue()) {
            return false;
        }
        copy(reader.getCurrentKey(), key);
        copy(reader.getCurrentValue(), value);
        return true;
    }

    public long getPos() throws IOException {
        return reader.position();
    }

    public float getProgress() throws IOException {
        return reader.getProgress();
    }

    public void close() throws IOException {
        reader.close();
    }

    void copy(Object from, Object to) throws IOException {
        ReflectionUtils.copy(null, from, to);
    }
}
