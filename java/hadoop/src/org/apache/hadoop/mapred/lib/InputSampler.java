package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Samples a job's keys, and writes the partition file of TotalOrderPartitioner. */
public class InputSampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler<K, V> {
    /** As on Hadoop 2.7, this reads with the new API's input format, whatever the job's old one is. */
    public static <K, V> void writePartitionFile(JobConf job, Sampler<K, V> sampler)
            throws IOException, ClassNotFoundException, InterruptedException {
        writePartitionFile(Job.getInstance(job), sampler);
    }

    /** Chooses some of a job's keys. */
    public interface Sampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.Sampler<K, V> {}

    /** Takes the first keys of each split. */
    public static class SplitSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.SplitSampler<K, V> implements Sampler<K, V> {
        public SplitSampler(int numSamples) {
            super(numSamples);
        }

        public SplitSampler(int numSamples, int maxSplitsSampled) {
            super(numSamples, maxSplitsSampled);
        }
    }

    /** Takes each key by chance. */
    public static class RandomSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.RandomSampler<K, V> implements Sampler<K, V> {
        public RandomSampler(double freq, int numSamples) {
            super(freq, numSamples);
        }

        public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
            super(freq, numSamples, maxSplitsSampled);
        }
    }

    /** Takes keys at even intervals. */
    public static class IntervalSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.IntervalSampler<K, V>
            implements Sampler<K, V> {
        public IntervalSampler(double freq) {
            super(freq);
        }

        public IntervalSampler(double freq, int maxSplitsSampled) {
            super(freq, maxSplitsSampled);
        }
    }
}
