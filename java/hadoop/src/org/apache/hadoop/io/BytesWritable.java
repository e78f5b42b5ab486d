package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Bytes in a buffer that is reused, and may be longer than they are. The buffer is the engine's. */
public class BytesWritable extends BinaryComparable implements WritableComparable<BinaryComparable> {
    public BytesWritable(byte[] bytes) {
        this(bytes, bytes.length);
    }

    public byte[] get() {
        return getBytes();
    }

    public int getSize() {
        return getLength();
    }

    public int getCapacity() {
        return getBytes().length;
    }

    public void set(BytesWritable other) {
        set(other.getBytes(), 0, other.getLength());
    }

    /** Orders serialized values. */
    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(BytesWritable.class);
        }

        public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
            return compareBytes(b1, s1 + 4, l1 - 4, b2, s2 + 4, l2 - 4);
        }
    }
}
