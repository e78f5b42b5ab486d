package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;

/** Lets a task write to further files, each opened when its collector is first asked for. */
public class MultipleOutputs {
    private static final String NAMED = "mo.namedOutput.";
    private static final String COUNTERS = "mo.counters";
    private final JobConf conf;
    private final Map<String, RecordWriter<Object, Object>> writers = new HashMap<>();

    public MultipleOutputs(JobConf conf) {
        this.conf = conf;
    }

    public static void addNamedOutput(
            JobConf conf, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        org.apache.hadoop.mapreduce.lib.output.MultipleOutputs.checkName(name);
        if (conf.get(NAMED + name + ".format") != null) {
            throw new IllegalArgumentException("Named output '" + name + "' already alreadyDefined");
        }
        conf.set(NAMED + name + ".format", format.getName());
        conf.set(NAMED + name + ".key", keyClass.getName());
        conf.set(NAMED + name + ".value", valueClass.getName());
    }

    public static void addMultiNamedOutput(
            JobConf conf, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        addNamedOutput(conf, name, format, keyClass, valueClass);
        conf.setBoolean(NAMED + name + ".multi", true);
    }

    public static boolean isMultiNamedOutput(JobConf conf, String name) {
        return conf.getBoolean(NAMED + name + ".multi", false);
    }

    public static void setCountersEnabled(JobConf conf, boolean on) {
        conf.setBoolean(COUNTERS, on);
    }

    public static boolean getCountersEnabled(JobConf conf) {
        return conf.getBoolean(COUNTERS, false);
    }

    public OutputCollector getCollector(String name, Reporter reporter) throws IOException {
        return getCollector(name, null, reporter);
    }

    public OutputCollector getCollector(String name, String part, Reporter reporter) throws IOException {
        if (conf.get(NAMED + name + ".format") == null) {
            throw new IllegalArgumentException("Undefined named output '" + name + "'");
        }
        if (isMultiNamedOutput(conf, name)) {
            org.apache.hadoop.mapreduce.lib.output.MultipleOutputs.checkName(part);
        } else if (part != null) {
            throw new IllegalArgumentException("Name output '" + name + "' has not been defined as multi");
        }
        String base = part == null ? name : name + "_" + part;
        if (!writers.containsKey(base)) {
            writers.put(base, open(name, base, reporter));
        }
        RecordWriter<Object, Object> writer = writers.get(base);
        boolean counted = getCountersEnabled(conf);
        return (key, value) -> {
            if (counted) {
                reporter.incrCounter(MultipleOutputs.class.getName(), base, 1);
            }
            writer.write(key, value);
        };
    }

    private RecordWriter<Object, Object> open(String name, String base, Reporter reporter) throws IOException {
        JobConf own = new JobConf(conf);
        own.set(JobConf.OUTPUT_FORMAT, conf.get(NAMED + name + ".format"));
        own.setOutputKeyClass(conf.getClass(NAMED + name + ".key", null));
        own.setOutputValueClass(conf.getClass(NAMED + name + ".value", null));
        return own.getOutputFormat().getRecordWriter(
                FileSystem.get(own), own, FileOutputFormat.getUniqueName(own, base), reporter);
    }

    public void close() throws IOException {
        for (RecordWriter<Object, Object> writer : writers.values()) {
            writer.close(null);
        }
    }
}
