package org.apache.hadoop.mapreduce.lib.partition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each reducer a range of keys, between the keys in a partition file. */
public class TotalOrderPartitioner<K extends WritableComparable<?>, V>
        extends Partitioner<K, V> implements Configurable {
    public static final String DEFAULT_PATH = "_partition.lst";
    public static final String PARTITIONER_PATH = "mapreduce.totalorderpartitioner.path";
    public static final String MAX_TRIE_DEPTH = "mapreduce.totalorderpartitioner.trie.maxdepth";
    public static final String NATURAL_ORDER = "mapreduce.totalorderpartitioner.naturalorder";
    private final List<K> bounds = new ArrayList<>();
    private Configuration conf;
    private java.util.Comparator<K> order;

    public static void setPartitionFile(Configuration conf, Path file) {
        conf.set(PARTITIONER_PATH, file.toString());
    }

    public static String getPartitionFile(Configuration conf) {
        return conf.get(PARTITIONER_PATH, DEFAULT_PATH);
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
        try {
            readBounds(new JobContextImpl(conf, null));
        } catch (IOException e) {
            throw new IllegalArgumentException("Can't read partitions file", e);
        }
    }

    private void readBounds(JobContext job) throws IOException {
        Class<K> keyClass = (Class<K>) job.getMapOutputKeyClass();
        try (SequenceFile.Reader in =
                        new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(getPartitionFile(conf))))) {
            for (K key = ReflectionUtils.newInstance(keyClass, conf); in.next(key, NullWritable.get());
                    key = ReflectionUtils.newInstance(keyClass, conf)) {
                bounds.add(key);
            }
        }
        if (bounds.size() != job.getNumReduceTasks() - 1) {
            throw new IOException("Wrong number of partitions in keyset");
        }
        order = (RawComparator<K>) job.getSortComparator();
        for (int i = 1; i < bounds.size(); i++) {
            if (order.compare(bounds.get(i - 1), bounds.get(i)) >= 0) {
                throw new IOException("Split points are out of order");
            }
        }
        if (conf.getBoolean(NATURAL_ORDER, true) && BinaryComparable.class.isAssignableFrom(keyClass)) {
            order = (a, b) -> ((BinaryComparable) a).compareTo((BinaryComparable) b);
        }
    }

    public Configuration getConf() {
        return conf;
    }

    public int getPartition(K key, V value, int reducers) {
        return Math.abs(Collections.binarySearch(bounds, key, order) + 1);
    }
}
