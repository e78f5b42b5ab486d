package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configured;

/** A codec of the engine's, found by its class's name. */
abstract class EngineCodec extends Configured implements CompressionCodec {
    public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
        return pack(new CompressionOutputStream(out), out);
    }

    public CompressionInputStream createInputStream(InputStream in) throws IOException {
        return unpack(new CompressionInputStream(in), in);
    }
}
