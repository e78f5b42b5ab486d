package org.apache.hadoop.util.hash;

import org.apache.hadoop.io.WritableComparator;

/** MurmurHash2, with the last bytes taken as Hadoop takes them: signed, and the very last lowest. */
public class MurmurHash extends Hash {
    private static final int MULTIPLIER = 0x5bd1e995;

    public static Hash getInstance() {
        return new MurmurHash();
    }

    public int hash(byte[] bytes, int length, int seed) {
        int hash = seed ^ length;
        int at = 0;
        for (; at + 4 <= length; at += 4) {
            int word = Integer.reverseBytes(WritableComparator.readInt(bytes, at)) * MULTIPLIER;
            hash = hash * MULTIPLIER ^ (word ^ word >>> 24) * MULTIPLIER;
        }
        if (at < length) {
            for (; at < length; at++) {
                hash ^= bytes[at] << 8 * (length - 1 - at);
            }
            hash *= MULTIPLIER;
        }
        hash = (hash ^ hash >>> 13) * MULTIPLIER;
        return hash ^ hash >>> 15;
    }
}
