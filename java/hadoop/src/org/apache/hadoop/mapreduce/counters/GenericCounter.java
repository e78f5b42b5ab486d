package org.apache.hadoop.mapreduce.counters;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

/** A counter whose value is the engine's. */
public class GenericCounter implements Counter {
    private final String name;
    private String displayName;

    public GenericCounter(String name, String displayName) {
        this.name = name;
        this.displayName = displayName;
        attach(null, null);
    }

    /** Makes a second object for the same count. */
    GenericCounter(GenericCounter other) {
        this(other.name, other.displayName);
        share(other);
    }

    /** Returns a counter of the task that runs. The engine asks for each only once. */
    private static Counter ofTask(String group, String name) {
        boolean framework = Counters.isFramework(group);
        GenericCounter counter = new GenericCounter(name, framework ? TaskCounter.valueOf(name).shown() : name);
        counter.attach(framework ? Counters.FRAMEWORK : group, counter.displayName);
        return counter;
    }

    public String getName() {
        return name;
    }

    public String getDisplayName() {
        return displayName;
    }

    public void setDisplayName(String displayName) {
        this.displayName = displayName;
    }
}
