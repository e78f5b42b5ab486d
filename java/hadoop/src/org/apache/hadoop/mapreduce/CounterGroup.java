package org.apache.hadoop.mapreduce;

/** The counters of one group. */
public interface CounterGroup extends Iterable<Counter> {
    String getName();

    String getDisplayName();

    Counter findCounter(String name);

    Counter findCounter(String name, boolean create);

    int size();
}
