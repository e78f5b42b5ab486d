package org.apache.hadoop.io;

/** A value that is ordered by its bytes. */
public abstract class BinaryComparable implements Comparable<BinaryComparable> {
    public abstract int getLength();

    public abstract byte[] getBytes();

    public int compareTo(byte[] other, int off, int len) {
        return WritableComparator.compareBytes(getBytes(), 0, getLength(), other, off, len);
    }
}
