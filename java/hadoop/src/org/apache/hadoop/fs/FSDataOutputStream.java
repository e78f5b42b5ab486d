package org.apache.hadoop.fs;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import mrplay.internal.EngineOutputStream;

/** A file that is open for writing. */
public class FSDataOutputStream extends DataOutputStream implements Syncable {
    FSDataOutputStream(EngineOutputStream out) {
        super(out);
    }

    public long getPos() throws IOException {
        return ((EngineOutputStream) out).position();
    }

    public OutputStream getWrappedStream() {
        return out;
    }

    public void sync() throws IOException {
        flush();
    }

    public void hflush() throws IOException {
        flush();
    }

    public void hsync() throws IOException {
        flush();
    }
}
