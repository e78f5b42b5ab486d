package org.apache.hadoop.mapreduce.lib.partition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Samples a job's keys, and writes the partition file of TotalOrderPartitioner. */
public class InputSampler<K, V> {
    /** Chooses some of a job's keys. */
    public interface Sampler<K, V> {
        K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException;
    }

    /** Sees one key, and says whether to read on. */
    private interface Visitor<K> {
        boolean visit(K key);
    }

    private static <K, V> void read(InputFormat<K, V> format, InputSplit split, Job job, Visitor<K> visitor)
            throws IOException, InterruptedException {
        TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
        try (RecordReader<K, V> reader = format.createRecordReader(split, context)) {
            reader.initialize(split, context);
            boolean wanted = true;
            while (wanted && reader.nextKeyValue()) {
                wanted = visitor.visit(reader.getCurrentKey());
            }
        }
    }

    private static <K> K copy(K key, Job job) {
        return (K) WritableUtils.clone((Writable) key, job.getConfiguration());
    }

    /** Takes the first keys of each split. */
    public static class SplitSampler<K, V> implements Sampler<K, V> {
        protected final int numSamples;
        protected final int maxSplitsSampled;

        public SplitSampler(int numSamples) {
            this(numSamples, Integer.MAX_VALUE);
        }

        public SplitSampler(int numSamples, int maxSplitsSampled) {
            this.numSamples = numSamples;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = format.getSplits(job);
            List<K> samples = new ArrayList<>();
            int sampled = Math.min(maxSplitsSampled, splits.size());
            int each = numSamples / sampled;
            for (int i = 0; i < sampled; i++) {
                int wanted = (i + 1) * each;
                read(format, splits.get(i), job, key -> samples.add(copy(key, job)) && samples.size() < wanted);
            }
            return (K[]) samples.toArray();
        }
    }

    /** Takes each key by chance. */
    public static class RandomSampler<K, V> implements Sampler<K, V> {
        protected double freq;
        protected final int numSamples;
        protected final int maxSplitsSampled;

        public RandomSampler(double freq, int numSamples) {
            this(freq, numSamples, Integer.MAX_VALUE);
        }

        public RandomSampler(double freq, int numSamples, int maxSplitsSampled) {
            this.freq = freq;
            this.numSamples = numSamples;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = new ArrayList<>(format.getSplits(job));
            List<K> samples = new ArrayList<>();
            Random random = new Random();
            Collections.shuffle(splits, random);
            for (int i = 0; i < splits.size() && (i < maxSplitsSampled || samples.size() < numSamples); i++) {
                read(format, splits.get(i), job, key -> {
                    if (random.nextDouble() > freq) {
                        return true;
                    }
                    if (samples.size() < numSamples) {
                        return samples.add(copy(key, job));
                    }
                    samples.set(random.nextInt(numSamples), copy(key, job));
                    freq *= (numSamples - 1) / (double) numSamples;
                    return true;
                });
            }
            return (K[]) samples.toArray();
        }
    }

    /** Takes keys at even intervals. */
    public static class IntervalSampler<K, V> implements Sampler<K, V> {
        protected final double freq;
        protected final int maxSplitsSampled;
        private long seen;

        public IntervalSampler(double freq) {
            this(freq, Integer.MAX_VALUE);
        }

        public IntervalSampler(double freq, int maxSplitsSampled) {
            this.freq = freq;
            this.maxSplitsSampled = maxSplitsSampled;
        }

        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = format.getSplits(job);
            List<K> samples = new ArrayList<>();
            seen = 0;
            for (int i = 0; i < Math.min(maxSplitsSampled, splits.size()); i++) {
                read(format, splits.get(i), job,
                        key -> (double) samples.size() / ++seen >= freq || samples.add(copy(key, job)));
            }
            return (K[]) samples.toArray();
        }
    }

    public static <K, V> void writePartitionFile(Job job, Sampler<K, V> sampler)
            throws IOException, ClassNotFoundException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Object[] samples = sampler.getSample(
                (InputFormat<K, V>) ReflectionUtils.newInstance(job.getInputFormatClass(), conf), job);
        RawComparator<Object> order = (RawComparator<Object>) job.getSortComparator();
        Arrays.sort(samples, order);
        Path file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
        float step = samples.length / (float) job.getNumReduceTasks();
        try (SequenceFile.Writer out = SequenceFile.createWriter(
                     file.getFileSystem(conf), conf, file, job.getMapOutputKeyClass(), NullWritable.class)) {
            int last = -1;
            for (int i = 1; i < job.getNumReduceTasks(); i++) {
                int chosen = Math.round(step * i);
                while (last >= chosen && order.compare(samples[last], samples[chosen]) == 0) {
                    chosen++;
                }
                out.append(samples[chosen], NullWritable.get());
                last = chosen;
            }
        }
    }
}
