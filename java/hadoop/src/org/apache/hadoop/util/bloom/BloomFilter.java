package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.util.StringUtils;

/** A filter that sets a few bits for each key. */
public class BloomFilter extends Filter {
    private byte[] bits;

    public BloomFilter() {}

    public BloomFilter(int vectorSize, int nbHash, int hashType) {
        super(vectorSize, nbHash, hashType);
        bits = new byte[(vectorSize + 7) / 8];
    }

    private boolean isSet(int position) {
        return (bits[position / 8] >> position % 8 & 1) != 0;
    }

    public void add(Key key) {
        for (int position : positions(key)) {
            bits[position / 8] |= 1 << position % 8;
        }
    }

    public boolean membershipTest(Key key) {
        for (int position : positions(key)) {
            if (!isSet(position)) {
                return false;
            }
        }
        return true;
    }

    private byte[] bitsOf(Filter other, String operation) {
        if (!(other instanceof BloomFilter) || other.vectorSize != vectorSize || other.nbHash != nbHash) {
            throw new IllegalArgumentException("filters cannot be " + operation + "-ed");
        }
        return ((BloomFilter) other).bits;
    }

    public void and(Filter other) {
        byte[] theirs = bitsOf(other, "and");
        for (int i = 0; i < bits.length; i++) {
            bits[i] &= theirs[i];
        }
    }

    public void or(Filter other) {
        byte[] theirs = bitsOf(other, "or");
        for (int i = 0; i < bits.length; i++) {
            bits[i] |= theirs[i];
        }
    }

    public void xor(Filter other) {
        byte[] theirs = bitsOf(other, "xor");
        for (int i = 0; i < bits.length; i++) {
            bits[i] ^= theirs[i];
        }
    }

    public void not() {
        for (int position = 0; position < vectorSize; position++) {
            bits[position / 8] ^= 1 << position % 8;
        }
    }

    public int getVectorSize() {
        return vectorSize;
    }

    public void write(DataOutput out) throws IOException {
        super.write(out);
        out.write(bits);
    }

    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        bits = new byte[(vectorSize + 7) / 8];
        in.readFully(bits);
    }

    public String toString() {
        List<Integer> set = new ArrayList<>();
        for (int position = 0; position < vectorSize; position++) {
            if (isSet(position)) {
                set.add(position);
            }
        }
        return "{" + StringUtils.join(", ", set) + "}";
    }
}
