package org.apache.hadoop.io;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A DataInput in memory: what a Writable's readFields gets. Its methods are written in Go. */
public class DataInputBuffer extends DataInputStream {
    public DataInputBuffer() {
        super(null);
        in = new Rest();
    }

    public void reset(byte[] bytes, int length) {
        reset(bytes, 0, length);
    }

    public void close() throws IOException {}

    /** The unread bytes, for the methods that DataInputStream reads through its stream. */
    private class Rest extends InputStream {
        public int read() throws IOException {
            return DataInputBuffer.this.read();
        }

        public int available() {
            return getLength() - getPosition();
        }
    }
}
