package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Partitioner;

/** Spreads keys by the hash code of a range of their bytes. A negative offset counts from the end. */
public class BinaryPartitioner<V> extends Partitioner<BinaryComparable, V> implements Configurable {
    public static final String LEFT_OFFSET_PROPERTY_NAME = "mapreduce.partition.binarypartitioner.left.offset";
    public static final String RIGHT_OFFSET_PROPERTY_NAME = "mapreduce.partition.binarypartitioner.right.offset";
    private Configuration conf;
    private int left;
    private int right;

    public static void setOffsets(Configuration conf, int left, int right) {
        setLeftOffset(conf, left);
        setRightOffset(conf, right);
    }

    public static void setLeftOffset(Configuration conf, int offset) {
        conf.setInt(LEFT_OFFSET_PROPERTY_NAME, offset);
    }

    public static void setRightOffset(Configuration conf, int offset) {
        conf.setInt(RIGHT_OFFSET_PROPERTY_NAME, offset);
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
        left = conf.getInt(LEFT_OFFSET_PROPERTY_NAME, 0);
        right = conf.getInt(RIGHT_OFFSET_PROPERTY_NAME, -1);
    }

    public Configuration getConf() {
        return conf;
    }

    public int getPartition(BinaryComparable key, V value, int reducers) {
        int length = key.getLength();
        int from = (left + length) % length;
        return (WritableComparator.hashBytes(key.getBytes(), from, (right + length) % length - from + 1)
                       & Integer.MAX_VALUE)
                % reducers;
    }
}
