package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Lets a task write to further files, each opened at its first record. */
public class MultipleOutputs<KEYOUT, VALUEOUT> {
    private static final String NAMES = "mapreduce.multipleoutputs";
    private static final String NAMED = "mapreduce.multipleoutputs.namedOutput.";
    private static final String COUNTERS = "mapreduce.multipleoutputs.counters";
    private final TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context;
    private final List<String> names;
    private final boolean counted;
    private final Map<String, RecordWriter> writers = new HashMap<>();

    public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
        this.context = context;
        names = namesOf(context);
        counted = getCountersEnabled(context);
    }

    private static List<String> namesOf(JobContext job) {
        return Arrays.asList(job.getConfiguration().get(NAMES, "").trim().split(" "));
    }

    private static void checkName(String name) {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException("Name cannot be NULL or emtpy");
        }
        for (char c : name.toCharArray()) {
            if (c > 'z' || !Character.isLetterOrDigit(c)) {
                throw new IllegalArgumentException("Name cannot be have a '" + c + "' char");
            }
        }
        checkBase(name);
    }

    private static void checkBase(String base) {
        if (base.equals(FileOutputFormat.PART)) {
            throw new IllegalArgumentException("output name cannot be 'part'");
        }
    }

    public static void addNamedOutput(
            Job job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        checkName(name);
        if (namesOf(job).contains(name)) {
            throw new IllegalArgumentException("Named output '" + name + "' already alreadyDefined");
        }
        Configuration conf = job.getConfiguration();
        conf.set(NAMES, conf.get(NAMES, "") + " " + name);
        conf.setClass(NAMED + name + ".format", format, OutputFormat.class);
        conf.set(NAMED + name + ".key", keyClass.getName());
        conf.set(NAMED + name + ".value", valueClass.getName());
    }

    public static void setCountersEnabled(Job job, boolean on) {
        job.getConfiguration().setBoolean(COUNTERS, on);
    }

    public static boolean getCountersEnabled(JobContext job) {
        return job.getConfiguration().getBoolean(COUNTERS, false);
    }

    public <K, V> void write(String name, K key, V value) throws IOException, InterruptedException {
        write(name, key, value, name);
    }

    public <K, V> void write(String name, K key, V value, String base) throws IOException, InterruptedException {
        if (!names.contains(name) || name.isEmpty()) {
            checkName(name);
            throw new IllegalArgumentException("Named output '" + name + "' not defined");
        }
        writeTo(name, base, key, value);
    }

    public void write(KEYOUT key, VALUEOUT value, String base) throws IOException, InterruptedException {
        writeTo(null, base, key, value);
    }

    private void writeTo(String name, String base, Object key, Object value) throws IOException, InterruptedException {
        RecordWriter writer = writers.get(base);
        if (writer == null) {
            writer = open(name, base);
            writers.put(base, writer);
        }
        if (counted) {
            context.getCounter(MultipleOutputs.class.getName(), base).increment(1);
        }
        writer.write(key, value);
    }

    /** Opens a file in a named output's format, or in the job's own if the name is null. */
    private RecordWriter open(String name, String base) throws IOException, InterruptedException {
        checkBase(base);
        Configuration conf = new JobConf(context.getConfiguration());
        if (name != null) {
            conf.set(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, conf.get(NAMED + name + ".format"));
            conf.set(MRJobConfig.OUTPUT_KEY_CLASS, conf.get(NAMED + name + ".key"));
            conf.set(MRJobConfig.OUTPUT_VALUE_CLASS, conf.get(NAMED + name + ".value"));
        }
        TaskAttemptContext task = new TaskAttemptContextImpl(conf, null);
        FileOutputFormat.setOutputName(task, base);
        try {
            return ReflectionUtils.newInstance(task.getOutputFormatClass(), conf).getRecordWriter(task);
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    public void close() throws IOException, InterruptedException {
        for (RecordWriter writer : writers.values()) {
            writer.close(context);
        }
    }
}
