package org.apache.hadoop.mapreduce;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.counters.GenericCounter;

/** A job's counters: the framework's group first, and then the others by name. */
public class Counters implements Iterable<CounterGroup> {
    /** The name that the log shows for the group of TaskCounter. */
    static final String FRAMEWORK = "Map-Reduce Framework";
    private static final String TASK_COUNTER = "org.apache.hadoop.mapreduce.TaskCounter";
    private final Map<String, CounterGroup> groups = new TreeMap<>();

    static boolean isFramework(String group) {
        return group.equals(TASK_COUNTER) || group.equals("org.apache.hadoop.mapred.Task$Counter");
    }

    public CounterGroup getGroup(String name) {
        String key = isFramework(name) ? "" : name;
        if (!groups.containsKey(key)) {
            groups.put(key, new Group(key.isEmpty() ? TASK_COUNTER : name));
        }
        return groups.get(key);
    }

    public Counter findCounter(String group, String name) {
        return getGroup(group).findCounter(name);
    }

    public Counter findCounter(Enum<?> name) {
        return findCounter(name.getDeclaringClass().getName(), name.name());
    }

    public Iterator<CounterGroup> iterator() {
        return groups.values().iterator();
    }

    public Iterable<String> getGroupNames() {
        List<String> names = new ArrayList<>();
        for (CounterGroup group : this) {
            names.add(group.getName());
        }
        return names;
    }

    public int countCounters() {
        int count = 0;
        for (CounterGroup group : this) {
            count += group.size();
        }
        return count;
    }

    public void incrAllCounters(Counters other) {
        for (CounterGroup group : other) {
            for (Counter counter : group) {
                findCounter(group.getName(), counter.getName()).increment(counter.getValue());
            }
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("Counters: " + countCounters());
        for (CounterGroup group : this) {
            text.append("\n\t").append(group.getDisplayName());
            for (Counter counter : group) {
                text.append("\n\t\t").append(counter.getDisplayName()).append('=').append(counter.getValue());
            }
        }
        return text.toString();
    }

    private static class Group implements CounterGroup {
        private final String name;
        private final Map<Object, Counter> counters = new TreeMap<>();

        Group(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }

        public String getDisplayName() {
            return isFramework(name) ? FRAMEWORK : name;
        }

        public Counter findCounter(String counter) {
            return findCounter(counter, true);
        }

        public Counter findCounter(String counter, boolean create) {
            TaskCounter own = isFramework(name) ? TaskCounter.valueOf(counter) : null;
            Object key = own != null ? own : counter;
            if (create && !counters.containsKey(key)) {
                counters.put(key, new GenericCounter(counter, own != null ? own.shown() : counter));
            }
            return counters.get(key);
        }

        public int size() {
            return counters.size();
        }

        public Iterator<Counter> iterator() {
            return counters.values().iterator();
        }
    }
}
