package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import java.util.Map;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.MapperStage;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.util.ReflectionUtils;

/** The links of a chain, kept in the job's configuration: each one's class, output classes and own properties. */
class Chain {
    protected static final String MAP_SIDE = "mapreduce.chain.mapper.";
    protected static final String REDUCE_SIDE = "mapreduce.chain.reducer.";

    protected static void checkHasReducer(Configuration job) {
        if (size(job, REDUCE_SIDE) == 0) {
            throw new IllegalStateException("A Mapper can be added to the chain only after the Reducer has been set");
        }
    }

    protected static int size(Configuration job, String side) {
        return job.getInt(side + "size", 0);
    }

    protected static void add(Configuration job, String side, Class<?> link, Class<?> keyIn, Class<?> valueIn,
            Class<?> keyOut, Class<?> valueOut, Configuration own) {
        int index = size(job, side);
        if (index > 0) {
            String before = side.equals(REDUCE_SIDE) && index == 1
                    ? "The Reducer output %s class does not match the Mapper input %s class"
                    : "The specified Mapper input %s class does not match the previous Mapper's output %s class.";
            checkMatch(keyIn, job.get(side + (index - 1) + ".key"), before.replace("%s", "key"));
            checkMatch(valueIn, job.get(side + (index - 1) + ".value"), before.replace("%s", "value"));
        }
        job.set(side + index + ".class", link.getName());
        job.set(side + index + ".key", keyOut.getName());
        job.set(side + index + ".value", valueOut.getName());
        for (Map.Entry<String, String> property : own != null ? own : new Configuration(false)) {
            job.set(side + index + ".own." + property.getKey(), property.getValue());
        }
        job.setInt(side + "size", index + 1);
    }

    private static void checkMatch(Class<?> in, String out, String complaint) {
        if (!in.isAssignableFrom(Configuration.classNamed(out))) {
            throw new IllegalArgumentException(complaint);
        }
    }

    /** Returns the job's configuration with a link's own properties on top. */
    protected static Configuration confOf(Configuration job, String side, int index) {
        Configuration conf = new Configuration(job);
        String prefix = side + index + ".own.";
        for (Map.Entry<String, String> property : job) {
            if (property.getKey().startsWith(prefix)) {
                conf.set(property.getKey().substring(prefix.length()), property.getValue());
            }
        }
        return conf;
    }

    protected static Object newLink(Configuration conf, String side, int index) {
        return ReflectionUtils.newInstance(conf.getClass(side + index + ".class", null), conf);
    }

    /** Sets up the links after the first, and returns what the first writes to. */
    static RecordWriter openRest(TaskInputOutputContext task, String side) throws IOException, InterruptedException {
        RecordWriter next = new RecordWriter<Object, Object>() {
            public void write(Object key, Object value) throws IOException, InterruptedException {
                task.write(key, value);
            }

            public void close(TaskAttemptContext context) {}
        };
        for (int index = size(task.getConfiguration(), side) - 1; index > 0; index--) {
            Configuration conf = confOf(task.getConfiguration(), side, index);
            next = new MapperStage((Mapper) newLink(conf, side, index), Engine.mapContext(task, conf, next), next);
        }
        return next;
    }
}
