package org.apache.hadoop.io.compress;

/** The bzip2 format. */
public class BZip2Codec extends EngineCodec implements SplittableCompressionCodec {}
