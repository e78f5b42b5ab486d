package org.apache.hadoop.io;

/** The old name of java.io.Closeable. */
public interface Closeable extends java.io.Closeable {}
