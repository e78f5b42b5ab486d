package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A byte. Its value and methods are the engine's. */
public class ByteWritable implements WritableComparable<ByteWritable> {
    /** Orders serialized values. */
    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(ByteWritable.class);
        }

        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
            return compareSerialized(b1, s1, b2, s2);
        }
    }
}
