package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import mrplay.internal.EngineInputStream;

/** Reads what a codec unpacks. */
public class CompressionInputStream extends EngineInputStream {
    protected final InputStream in;

    CompressionInputStream(InputStream in) {
        this.in = in;
    }

    public void close() throws IOException {
        in.close();
    }
}
