package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads the records of a SequenceFile that belong to a split. */
public class SequenceFileRecordReader<K, V> extends CopyingRecordReader<K, V> {
    private final SequenceFile.Reader header;
    protected Configuration conf;

    public SequenceFileRecordReader(Configuration conf, FileSplit split) throws IOException {
        super(new org.apache.hadoop.mapreduce.lib.input.SequenceFileRecordReader<K, V>(), conf, split);
        this.conf = conf;
        header = new SequenceFile.Reader(conf, SequenceFile.Reader.file(split.getPath()));
        header.close();
    }

    public Class getKeyClass() {
        return header.getKeyClass();
    }

    public Class getValueClass() {
        return header.getValueClass();
    }

    public K createKey() {
        return (K) ReflectionUtils.newInstance(getKeyClass(), conf);
    }

    public V createValue() {
        return (V) ReflectionUtils.newInstance(getValueClass(), conf);
    }
}
