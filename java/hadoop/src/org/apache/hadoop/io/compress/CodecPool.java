package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;

/** Lends compressors. There is nothing to reuse here, so each is new. */
public class CodecPool {
    public static Compressor getCompressor(CompressionCodec codec) {
        return new Compressor() {};
    }

    public static Compressor getCompressor(CompressionCodec codec, Configuration conf) {
        return getCompressor(codec);
    }

    public static Decompressor getDecompressor(CompressionCodec codec) {
        return new Decompressor() {};
    }

    public static void returnCompressor(Compressor compressor) {}

    public static void returnDecompressor(Decompressor decompressor) {}
}
