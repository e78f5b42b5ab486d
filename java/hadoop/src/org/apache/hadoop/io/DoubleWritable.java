package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A double. Its value and methods are the engine's. */
public class DoubleWritable implements WritableComparable<DoubleWritable> {
    /** Orders serialized values. */
    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(DoubleWritable.class);
        }

        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
            return compareSerialized(b1, s1, b2, s2);
        }
    }
}
