package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A DataOutput in memory: what a Writable's write gets. Its methods are written in Go. */
public class DataOutputBuffer extends DataOutputStream {
    public DataOutputBuffer() {
        this(32);
    }

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(DataInput in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        write(bytes);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(getData(), 0, getLength());
    }

    public int size() {
        return getLength();
    }

    public void flush() throws IOException {}

    public void close() throws IOException {}
}
