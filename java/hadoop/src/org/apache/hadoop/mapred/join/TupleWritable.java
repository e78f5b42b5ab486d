package org.apache.hadoop.mapred.join;

import org.apache.hadoop.io.Writable;

/** The values that a join found for a key. */
public class TupleWritable extends org.apache.hadoop.mapreduce.lib.join.TupleWritable {
    public TupleWritable() {}

    public TupleWritable(Writable[] values) {
        super(values);
    }
}
