package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;

/** A task's counters, status and split. */
public interface Reporter extends Progressable {
    Reporter NULL = new Adapters.TaskReporter(null);

    void setStatus(String status);

    Counters.Counter getCounter(Enum<?> name);

    Counters.Counter getCounter(String group, String name);

    void incrCounter(Enum<?> name, long amount);

    void incrCounter(String group, String name, long amount);

    InputSplit getInputSplit() throws UnsupportedOperationException;

    float getProgress();
}
