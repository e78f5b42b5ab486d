package org.apache.hadoop.mapred;

import mrplay.internal.Disk;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.lib.HashPartitioner;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapred.lib.IdentityReducer;
import org.apache.hadoop.mapred.lib.KeyFieldBasedComparator;
import org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's configuration, with the old API's setters. */
public class JobConf extends Configuration {
    static final String INPUT_FORMAT = "mapred.input.format.class";
    static final String OUTPUT_FORMAT = "mapred.output.format.class";
    static final String MAPPER = "mapred.mapper.class";
    static final String RUNNER = "mapred.map.runner.class";
    static final String COMBINER = "mapred.combiner.class";
    static final String REDUCER = "mapred.reducer.class";
    static final String PARTITIONER = "mapred.partitioner.class";

    public JobConf() {}

    public JobConf(boolean loadDefaults) {
        super(loadDefaults);
    }

    public JobConf(Class example) {}

    public JobConf(Configuration conf) {
        super(conf);
    }

    public JobConf(Configuration conf, Class example) {
        super(conf);
    }

    public JobConf(String resource) {
        addResource(resource);
    }

    public JobConf(Path resource) {
        addResource(resource);
    }

    private JobContext asContext() {
        return new JobContextImpl(this, null);
    }

    /** The classes are in no jar, so there is none to find, as when Hadoop runs from an IDE. */
    public void setJarByClass(Class c) {}

    public String getJar() {
        return get(MRJobConfig.JAR);
    }

    public void setJar(String jar) {
        set(MRJobConfig.JAR, jar);
    }

    public String getJobName() {
        return get(MRJobConfig.JOB_NAME, "");
    }

    public void setJobName(String name) {
        set(MRJobConfig.JOB_NAME, name);
    }

    public String getUser() {
        return get(MRJobConfig.USER_NAME);
    }

    public void setUser(String user) {
        set(MRJobConfig.USER_NAME, user);
    }

    public String getQueueName() {
        return get(MRJobConfig.QUEUE_NAME, "default");
    }

    public void setQueueName(String name) {
        set(MRJobConfig.QUEUE_NAME, name);
    }

    public Path getWorkingDirectory() {
        return new Path("file", null, Disk.workingDirectory());
    }

    public int getNumMapTasks() {
        return getInt(MRJobConfig.NUM_MAPS, 1);
    }

    public void setNumMapTasks(int n) {
        setInt(MRJobConfig.NUM_MAPS, n);
    }

    public int getNumReduceTasks() {
        return getInt(MRJobConfig.NUM_REDUCES, 1);
    }

    public void setNumReduceTasks(int n) {
        setInt(MRJobConfig.NUM_REDUCES, n);
    }

    public void setMaxMapAttempts(int n) {
        setInt(MRJobConfig.MAP_MAX_ATTEMPTS, n);
    }

    public void setMaxReduceAttempts(int n) {
        setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, n);
    }

    public void setSpeculativeExecution(boolean on) {
        setMapSpeculativeExecution(on);
        setReduceSpeculativeExecution(on);
    }

    public void setMapSpeculativeExecution(boolean on) {
        setBoolean(MRJobConfig.MAP_SPECULATIVE, on);
    }

    public void setReduceSpeculativeExecution(boolean on) {
        setBoolean(MRJobConfig.REDUCE_SPECULATIVE, on);
    }

    public boolean getCompressMapOutput() {
        return getBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, false);
    }

    public void setCompressMapOutput(boolean on) {
        setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, on);
    }

    public void setMapOutputCompressorClass(Class<? extends CompressionCodec> c) {
        setCompressMapOutput(true);
        set(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, c.getName());
    }

    public Class<?> getOutputKeyClass() {
        return asContext().getOutputKeyClass();
    }

    public void setOutputKeyClass(Class<?> c) {
        set(MRJobConfig.OUTPUT_KEY_CLASS, c.getName());
    }

    public Class<?> getOutputValueClass() {
        return asContext().getOutputValueClass();
    }

    public void setOutputValueClass(Class<?> c) {
        set(MRJobConfig.OUTPUT_VALUE_CLASS, c.getName());
    }

    public Class<?> getMapOutputKeyClass() {
        return asContext().getMapOutputKeyClass();
    }

    public void setMapOutputKeyClass(Class<?> c) {
        set(MRJobConfig.MAP_OUTPUT_KEY_CLASS, c.getName());
    }

    public Class<?> getMapOutputValueClass() {
        return asContext().getMapOutputValueClass();
    }

    public void setMapOutputValueClass(Class<?> c) {
        set(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, c.getName());
    }

    public RawComparator getOutputKeyComparator() {
        return asContext().getSortComparator();
    }

    public void setOutputKeyComparatorClass(Class<? extends RawComparator> c) {
        setClass(MRJobConfig.KEY_COMPARATOR, c, RawComparator.class);
    }

    public RawComparator getOutputValueGroupingComparator() {
        return asContext().getGroupingComparator();
    }

    public void setOutputValueGroupingComparator(Class<? extends RawComparator> c) {
        setClass(MRJobConfig.GROUP_COMPARATOR_CLASS, c, RawComparator.class);
    }

    public void setCombinerKeyGroupingComparator(Class<? extends RawComparator> c) {
        setClass(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS, c, RawComparator.class);
    }

    public void setKeyFieldComparatorOptions(String options) {
        setOutputKeyComparatorClass(KeyFieldBasedComparator.class);
        set("mapreduce.partition.keycomparator.options", options);
    }

    public void setKeyFieldPartitionerOptions(String options) {
        setPartitionerClass(KeyFieldBasedPartitioner.class);
        set("mapreduce.partition.keypartitioner.options", options);
    }

    public InputFormat getInputFormat() {
        return (InputFormat) ReflectionUtils.newInstance(getClass(INPUT_FORMAT, TextInputFormat.class), this);
    }

    public void setInputFormat(Class<? extends InputFormat> c) {
        setClass(INPUT_FORMAT, c, InputFormat.class);
    }

    public OutputFormat getOutputFormat() {
        return (OutputFormat) ReflectionUtils.newInstance(getClass(OUTPUT_FORMAT, TextOutputFormat.class), this);
    }

    public void setOutputFormat(Class<? extends OutputFormat> c) {
        setClass(OUTPUT_FORMAT, c, OutputFormat.class);
    }

    public Class<? extends Mapper> getMapperClass() {
        return (Class) getClass(MAPPER, IdentityMapper.class);
    }

    public void setMapperClass(Class<? extends Mapper> c) {
        setClass(MAPPER, c, Mapper.class);
    }

    public Class<? extends MapRunnable> getMapRunnerClass() {
        return (Class) getClass(RUNNER, MapRunner.class);
    }

    public void setMapRunnerClass(Class<? extends MapRunnable> c) {
        setClass(RUNNER, c, MapRunnable.class);
    }

    public Class<? extends Reducer> getCombinerClass() {
        return (Class) getClass(COMBINER, null);
    }

    public void setCombinerClass(Class<? extends Reducer> c) {
        setClass(COMBINER, c, Reducer.class);
    }

    public Class<? extends Reducer> getReducerClass() {
        return (Class) getClass(REDUCER, IdentityReducer.class);
    }

    public void setReducerClass(Class<? extends Reducer> c) {
        setClass(REDUCER, c, Reducer.class);
    }

    public Class<? extends Partitioner> getPartitionerClass() {
        return (Class) getClass(PARTITIONER, HashPartitioner.class);
    }

    public void setPartitionerClass(Class<? extends Partitioner> c) {
        setClass(PARTITIONER, c, Partitioner.class);
    }

    public JobPriority getJobPriority() {
        return JobPriority.valueOf(get(MRJobConfig.PRIORITY, "NORMAL"));
    }

    public void setJobPriority(JobPriority priority) {
        set(MRJobConfig.PRIORITY, priority.name());
    }

    public void setMemoryForMapTask(long megabytes) {
        setLong(MRJobConfig.MAP_MEMORY_MB, megabytes);
    }

    public void setMemoryForReduceTask(long megabytes) {
        setLong(MRJobConfig.REDUCE_MEMORY_MB, megabytes);
    }

    public void setNumTasksToExecutePerJvm(int tasks) {
        setInt("mapreduce.job.jvm.numtasks", tasks);
    }

    public void setMaxMapTaskFailuresPercent(int percent) {
        setInt("mapreduce.map.failures.maxpercent", percent);
    }

    public void setMaxReduceTaskFailuresPercent(int percent) {
        setInt("mapreduce.reduce.failures.maxpercent", percent);
    }

    public void setKeepFailedTaskFiles(boolean keep) {
        setBoolean("mapreduce.task.files.preserve.failedtasks", keep);
    }
}
