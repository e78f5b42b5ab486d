package org.apache.hadoop.io.compress;

/** A token from CodecPool. The streams keep their own state. */
public interface Decompressor {}
