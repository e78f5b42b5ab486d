package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A way to compress a stream. */
public interface CompressionCodec {
    CompressionOutputStream createOutputStream(OutputStream out) throws IOException;

    CompressionInputStream createInputStream(InputStream in) throws IOException;

    String getDefaultExtension();

    default CompressionOutputStream createOutputStream(OutputStream out, Compressor compressor) throws IOException {
        return createOutputStream(out);
    }

    default CompressionInputStream createInputStream(InputStream in, Decompressor decompressor) throws IOException {
        return createInputStream(in);
    }
}
