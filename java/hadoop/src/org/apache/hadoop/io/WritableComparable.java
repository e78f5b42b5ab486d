package org.apache.hadoop.io;

/** A Writable that can be a key. */
public interface WritableComparable<T> extends Writable, Comparable<T> {}
