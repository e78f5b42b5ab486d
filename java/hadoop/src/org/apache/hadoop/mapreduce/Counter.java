package org.apache.hadoop.mapreduce;

/** A named count. */
public interface Counter {
    String getName();

    String getDisplayName();

    void setDisplayName(String name);

    long getValue();

    void setValue(long value);

    void increment(long amount);
}
