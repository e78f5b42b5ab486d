package org.apache.hadoop.mapred;

import org.apache.hadoop.mapreduce.counters.GenericCounter;

/** A job's counters. */
public class Counters extends org.apache.hadoop.mapreduce.Counters {
    public Counter findCounter(String group, String name) {
        return new Counter(super.findCounter(group, name));
    }

    public Counter findCounter(Enum<?> name) {
        return (Counter) super.findCounter(name);
    }

    public long getCounter(Enum<?> name) {
        return findCounter(name).getValue();
    }

    public void incrCounter(Enum<?> name, long amount) {
        findCounter(name).increment(amount);
    }

    public void incrCounter(String group, String name, long amount) {
        findCounter(group, name).increment(amount);
    }

    /** A named count. */
    public static class Counter extends GenericCounter {
        Counter(org.apache.hadoop.mapreduce.Counter shared) {
            super((GenericCounter) shared);
        }

        public long getCounter() {
            return getValue();
        }
    }
}
