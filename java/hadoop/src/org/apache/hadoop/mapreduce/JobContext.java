package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.filecache.DistributedCache;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's settings. All of them are in its configuration. */
public interface JobContext extends MRJobConfig {
    Configuration getConfiguration();

    default JobID getJobID() {
        return JobID.forName(getConfiguration().get(ID));
    }

    default String getJobName() {
        return getConfiguration().get(JOB_NAME, "");
    }

    default String getJar() {
        return getConfiguration().get(JAR);
    }

    default String getUser() {
        return getConfiguration().get(USER_NAME);
    }

    default int getNumReduceTasks() {
        return getConfiguration().getInt(NUM_REDUCES, 1);
    }

    default int getMaxMapAttempts() {
        return getConfiguration().getInt(MAP_MAX_ATTEMPTS, 4);
    }

    default int getMaxReduceAttempts() {
        return getConfiguration().getInt(REDUCE_MAX_ATTEMPTS, 4);
    }

    default Path getWorkingDirectory() throws IOException {
        return FileSystem.get(getConfiguration()).getWorkingDirectory();
    }

    default Class<?> getOutputKeyClass() {
        return getConfiguration().getClass(OUTPUT_KEY_CLASS, LongWritable.class);
    }

    default Class<?> getOutputValueClass() {
        return getConfiguration().getClass(OUTPUT_VALUE_CLASS, Text.class);
    }

    default Class<?> getMapOutputKeyClass() {
        return getConfiguration().getClass(MAP_OUTPUT_KEY_CLASS, getOutputKeyClass());
    }

    default Class<?> getMapOutputValueClass() {
        return getConfiguration().getClass(MAP_OUTPUT_VALUE_CLASS, getOutputValueClass());
    }

    default Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class);
    }

    default Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(MAP_CLASS_ATTR, Mapper.class);
    }

    default Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(COMBINE_CLASS_ATTR, null);
    }

    default Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(REDUCE_CLASS_ATTR, Reducer.class);
    }

    default Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class);
    }

    default Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(PARTITIONER_CLASS_ATTR, HashPartitioner.class);
    }

    default RawComparator<?> getSortComparator() {
        Class<?> chosen = getConfiguration().getClass(KEY_COMPARATOR, null);
        if (chosen != null) {
            return (RawComparator<?>) ReflectionUtils.newInstance(chosen, getConfiguration());
        }
        return WritableComparator.get(getMapOutputKeyClass().asSubclass(WritableComparable.class), getConfiguration());
    }

    default RawComparator<?> getGroupingComparator() {
        Class<?> chosen = getConfiguration().getClass(GROUP_COMPARATOR_CLASS, null);
        return chosen == null ? getSortComparator()
                              : (RawComparator<?>) ReflectionUtils.newInstance(chosen, getConfiguration());
    }

    default RawComparator<?> getCombinerKeyGroupingComparator() {
        Class<?> chosen = getConfiguration().getClass(COMBINER_GROUP_COMPARATOR_CLASS, null);
        return chosen == null ? getSortComparator()
                              : (RawComparator<?>) ReflectionUtils.newInstance(chosen, getConfiguration());
    }

    default boolean getSymlink() {
        return true;
    }

    default URI[] getCacheFiles() throws IOException {
        return DistributedCache.getCacheFiles(getConfiguration());
    }

    default Path[] getLocalCacheFiles() throws IOException {
        return DistributedCache.getLocalCacheFiles(getConfiguration());
    }

    default URI[] getCacheArchives() throws IOException {
        return DistributedCache.getCacheArchives(getConfiguration());
    }

    default Path[] getLocalCacheArchives() throws IOException {
        return DistributedCache.getLocalCacheArchives(getConfiguration());
    }

    default Path[] getFileClassPaths() {
        return DistributedCache.getFileClassPaths(getConfiguration());
    }

    default Path[] getArchiveClassPaths() {
        return DistributedCache.getArchiveClassPaths(getConfiguration());
    }
}
