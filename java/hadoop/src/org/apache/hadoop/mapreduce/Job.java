package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import mrplay.internal.Submission;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** Describes a job, and runs it. A job runs to its end as it is submitted, so polling finds it complete. */
public class Job extends JobContextImpl implements JobContext {
    private Submission submission;
    private long startTime;
    private long finishTime;

    /** Whether a job may still be changed. */
    public enum JobState { DEFINE, RUNNING }

    public Job() throws IOException {
        this(new Configuration());
    }

    public Job(Configuration conf) throws IOException {
        super(new JobConf(conf), null);
        this.conf.unset(ID);
    }

    public Job(Configuration conf, String name) throws IOException {
        this(conf);
        setJobName(name);
    }

    public static Job getInstance() throws IOException {
        return new Job();
    }

    public static Job getInstance(Configuration conf) throws IOException {
        return new Job(conf);
    }

    public static Job getInstance(Configuration conf, String name) throws IOException {
        return new Job(conf, name);
    }

    private JobConf definition() {
        if (submission != null) {
            throw new IllegalStateException("Job in state RUNNING instead of DEFINE");
        }
        return conf;
    }

    private Submission submitted() {
        if (submission == null) {
            throw new IllegalStateException("Job in state DEFINE instead of RUNNING");
        }
        return submission;
    }

    public void setJobName(String name) throws IllegalStateException {
        definition().set(JOB_NAME, name);
    }

    public void setJarByClass(Class<?> c) {
        definition().setJarByClass(c);
    }

    public void setJar(String jar) {
        definition().set(JAR, jar);
    }

    public void setUser(String user) {
        definition().set(USER_NAME, user);
    }

    public void setNumReduceTasks(int tasks) throws IllegalStateException {
        definition().setInt(NUM_REDUCES, tasks);
    }

    public void setInputFormatClass(Class<? extends InputFormat> c) throws IllegalStateException {
        definition().setClass(INPUT_FORMAT_CLASS_ATTR, c, InputFormat.class);
    }

    public void setOutputFormatClass(Class<? extends OutputFormat> c) throws IllegalStateException {
        definition().setClass(OUTPUT_FORMAT_CLASS_ATTR, c, OutputFormat.class);
    }

    public void setMapperClass(Class<? extends Mapper> c) throws IllegalStateException {
        definition().setClass(MAP_CLASS_ATTR, c, Mapper.class);
    }

    public void setCombinerClass(Class<? extends Reducer> c) throws IllegalStateException {
        definition().setClass(COMBINE_CLASS_ATTR, c, Reducer.class);
    }

    public void setReducerClass(Class<? extends Reducer> c) throws IllegalStateException {
        definition().setClass(REDUCE_CLASS_ATTR, c, Reducer.class);
    }

    public void setPartitionerClass(Class<? extends Partitioner> c) throws IllegalStateException {
        definition().setClass(PARTITIONER_CLASS_ATTR, c, Partitioner.class);
    }

    public void setMapOutputKeyClass(Class<?> c) throws IllegalStateException {
        definition().setMapOutputKeyClass(c);
    }

    public void setMapOutputValueClass(Class<?> c) throws IllegalStateException {
        definition().setMapOutputValueClass(c);
    }

    public void setOutputKeyClass(Class<?> c) throws IllegalStateException {
        definition().setOutputKeyClass(c);
    }

    public void setOutputValueClass(Class<?> c) throws IllegalStateException {
        definition().setOutputValueClass(c);
    }

    public void setSortComparatorClass(Class<? extends RawComparator> c) throws IllegalStateException {
        definition().setOutputKeyComparatorClass(c);
    }

    public void setGroupingComparatorClass(Class<? extends RawComparator> c) throws IllegalStateException {
        definition().setOutputValueGroupingComparator(c);
    }

    public void setCombinerKeyGroupingComparatorClass(Class<? extends RawComparator> c) throws IllegalStateException {
        definition().setCombinerKeyGroupingComparator(c);
    }

    public void setSpeculativeExecution(boolean on) {
        definition().setSpeculativeExecution(on);
    }

    public void setMapSpeculativeExecution(boolean on) {
        definition().setMapSpeculativeExecution(on);
    }

    public void setReduceSpeculativeExecution(boolean on) {
        definition().setReduceSpeculativeExecution(on);
    }

    public void setMaxMapAttempts(int n) {
        definition().setMaxMapAttempts(n);
    }

    public void setMaxReduceAttempts(int n) {
        definition().setMaxReduceAttempts(n);
    }

    public void setCacheFiles(URI[] files) {
        DistributedCache.setCacheFiles(files, definition());
    }

    public void addCacheFile(URI file) {
        DistributedCache.addCacheFile(file, definition());
    }

    public void createSymlink() {
        DistributedCache.createSymlink(definition());
    }

    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        if (definition().get("mapred.mapper.class") != null) {
            org.apache.hadoop.mapred.Adapters.adapt(conf);
        }
        startTime = System.currentTimeMillis();
        synchronized (Submission.class) { // the engine runs one job at a time
            submission = new Submission(this);
        }
        finishTime = System.currentTimeMillis();
    }

    public boolean waitForCompletion(boolean verbose) throws IOException, InterruptedException, ClassNotFoundException {
        if (submission == null) {
            submit();
        }
        return verbose ? monitorAndPrintJob() : isSuccessful();
    }

    public boolean monitorAndPrintJob() throws IOException, InterruptedException {
        submitted().report(true);
        return isSuccessful();
    }

    public boolean isComplete() throws IOException {
        submitted().report(false);
        return true;
    }

    public boolean isSuccessful() throws IOException {
        return isComplete() && submission.isSuccessful();
    }

    public JobStatus.State getJobState() throws IOException, InterruptedException {
        return isSuccessful() ? JobStatus.State.SUCCEEDED : JobStatus.State.FAILED;
    }

    public JobStatus getStatus() throws IOException, InterruptedException {
        return new JobStatus(this, getJobState());
    }

    public float setupProgress() throws IOException {
        return isComplete() ? 1 : 0;
    }

    public float mapProgress() throws IOException {
        return isSuccessful() ? 1 : 0;
    }

    public float reduceProgress() throws IOException {
        return isSuccessful() && getNumReduceTasks() > 0 ? 1 : 0;
    }

    /** A job that has been submitted has ended, so there is nothing left to kill. */
    public void killJob() throws IOException {
        submitted();
    }

    public Counters getCounters() throws IOException {
        return submitted().counters();
    }

    public long getStartTime() {
        submitted();
        return startTime;
    }

    public long getFinishTime() throws IOException, InterruptedException {
        submitted();
        return finishTime;
    }

    public String getTrackingURL() {
        submitted();
        return "http://localhost:8080/";
    }

    public JobPriority getPriority() throws IOException, InterruptedException {
        submitted();
        return JobPriority.NORMAL; // whatever was set, as the local runner says
    }

    public void setPriority(JobPriority priority) throws IOException, InterruptedException {
        conf.set(PRIORITY, priority.name());
    }

    public void setCacheArchives(URI[] archives) {
        DistributedCache.setCacheArchives(archives, definition());
    }

    public void addCacheArchive(URI archive) {
        DistributedCache.addCacheArchive(archive, definition());
    }

    public void addFileToClassPath(Path file) throws IOException {
        DistributedCache.addFileToClassPath(file, definition());
    }

    public void addArchiveToClassPath(Path archive) throws IOException {
        DistributedCache.addArchiveToClassPath(archive, definition());
    }
}
