package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.OutputStream;
import mrplay.internal.EngineOutputStream;

/** Packs what is written to it. */
public class CompressionOutputStream extends EngineOutputStream {
    protected final OutputStream out;

    CompressionOutputStream(OutputStream out) {
        this.out = out;
    }

    public void finish() throws IOException {
        super.close();
    }

    public void flush() throws IOException {
        out.flush();
    }

    public void close() throws IOException {
        finish();
        out.close();
    }
}
