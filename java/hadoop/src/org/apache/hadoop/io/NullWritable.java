package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The value that takes no bytes. */
public class NullWritable implements WritableComparable<NullWritable> {
    private static final NullWritable THIS = new NullWritable();

    private NullWritable() {}

    public static NullWritable get() {
        return THIS;
    }

    public int compareTo(NullWritable other) {
        return 0;
    }

    public boolean equals(Object other) {
        return other instanceof NullWritable;
    }

    /** Ties all values. */
    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(NullWritable.class);
        }

        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
            return 0;
        }
    }
}
