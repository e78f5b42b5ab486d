package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.hash.Hash;

/** A set that may wrongly say that it holds a key. */
public abstract class Filter implements Writable {
    private static final int VERSION = -1;
    protected int vectorSize;
    protected int nbHash;
    protected int hashType;

    protected Filter() {}

    protected Filter(int vectorSize, int nbHash, int hashType) {
        if (vectorSize <= 0) {
            throw new IllegalArgumentException("maxValue must be > 0");
        }
        if (nbHash <= 0) {
            throw new IllegalArgumentException("nbHash must be > 0");
        }
        if (Hash.getInstance(hashType) == null) {
            throw new IllegalArgumentException("hashType must be known");
        }
        this.vectorSize = vectorSize;
        this.nbHash = nbHash;
        this.hashType = hashType;
    }

    public abstract void add(Key key);

    public abstract boolean membershipTest(Key key);

    public abstract void and(Filter other);

    public abstract void or(Filter other);

    public abstract void xor(Filter other);

    public abstract void not();

    public void add(List<Key> keys) {
        add((Collection<Key>) keys);
    }

    public void add(Key[] keys) {
        add(Arrays.asList(keys));
    }

    public void add(Collection<Key> keys) {
        for (Key key : keys) {
            add(key);
        }
    }

    /** Returns the key's places in the vector. Each hash seeds the next. */
    int[] positions(Key key) {
        if (key.getBytes().length == 0) {
            throw new IllegalArgumentException("specified buffer is empty");
        }
        Hash function = Hash.getInstance(hashType);
        int[] positions = new int[nbHash];
        int hash = 0;
        for (int i = 0; i < nbHash; i++) {
            hash = function.hash(key.getBytes(), hash);
            positions[i] = Math.abs(hash % vectorSize);
        }
        return positions;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(VERSION);
        out.writeInt(nbHash);
        out.writeByte(hashType);
        out.writeInt(vectorSize);
    }

    public void readFields(DataInput in) throws IOException {
        int version = in.readInt();
        if (version != VERSION) {
            throw new IOException("Unsupported version: " + version);
        }
        nbHash = in.readInt();
        hashType = in.readByte();
        vectorSize = in.readInt();
    }
}
