package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;

/** Sends each record to a file that a subclass names. */
public abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected String generateLeafFileName(String name) {
        return name;
    }

    protected String generateFileNameForKeyValue(K key, V value, String name) {
        return name;
    }

    protected K generateActualKey(K key, V value) {
        return key;
    }

    protected V generateActualValue(K key, V value) {
        return value;
    }

    protected abstract RecordWriter<K, V> getBaseRecordWriter(
            FileSystem fs, JobConf job, String name, Progressable progress) throws IOException;

    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress)
            throws IOException {
        String leaf = generateLeafFileName(name);
        Map<String, RecordWriter<K, V>> writers = new TreeMap<>();
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                String file = generateFileNameForKeyValue(key, value, leaf);
                if (!writers.containsKey(file)) {
                    writers.put(file, getBaseRecordWriter(fs, job, file, progress));
                }
                writers.get(file).write(generateActualKey(key, value), generateActualValue(key, value));
            }

            public void close(Reporter reporter) throws IOException {
                for (RecordWriter<K, V> writer : writers.values()) {
                    writer.close(reporter);
                }
            }
        };
    }
}
