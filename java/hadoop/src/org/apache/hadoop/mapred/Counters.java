package org.apache.hadoop.mapred;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.counters.GenericCounter;

/** A job's counters, as the old API shows them. */
public class Counters implements Iterable<Counters.Group> {
    private final org.apache.hadoop.mapreduce.Counters all;

    public Counters() {
        this(new org.apache.hadoop.mapreduce.Counters());
    }

    public Counters(org.apache.hadoop.mapreduce.Counters all) {
        this.all = all;
    }

    public Group getGroup(String name) {
        return new Group(all.getGroup(name));
    }

    public Collection<String> getGroupNames() {
        return (Collection<String>) all.getGroupNames();
    }

    public Iterator<Group> iterator() {
        return getGroupNames().stream().map(this::getGroup).iterator();
    }

    public Counter findCounter(String group, String name) {
        return new Counter(all.findCounter(group, name));
    }

    public Counter findCounter(Enum<?> name) {
        return new Counter(all.findCounter(name));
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

    public void incrAllCounters(Counters other) {
        all.incrAllCounters(other.all);
    }

    public int countCounters() {
        return all.countCounters();
    }

    public int size() {
        return countCounters();
    }

    public String toString() {
        return all.toString();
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

    /** The counters of one group. */
    public static class Group implements Iterable<Counter> {
        private final CounterGroup group;

        Group(CounterGroup group) {
            this.group = group;
        }

        public String getName() {
            return group.getName();
        }

        public String getDisplayName() {
            return group.getDisplayName();
        }

        public Counter findCounter(String name) {
            return new Counter(group.findCounter(name));
        }

        public Counter getCounterForName(String name) {
            return findCounter(name);
        }

        public long getCounter(String name) {
            return group.findCounter(name, false) == null ? 0 : findCounter(name).getValue();
        }

        public int size() {
            return group.size();
        }

        public Iterator<Counter> iterator() {
            List<Counter> counters = new ArrayList<>();
            group.forEach(counter -> counters.add(new Counter(counter)));
            return counters.iterator();
        }
    }
}
