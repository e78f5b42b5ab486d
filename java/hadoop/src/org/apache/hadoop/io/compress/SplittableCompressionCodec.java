package org.apache.hadoop.io.compress;

/** A codec whose files can be read from the middle. */
public interface SplittableCompressionCodec extends CompressionCodec {}
