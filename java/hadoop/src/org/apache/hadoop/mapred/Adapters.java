package org.apache.hadoop.mapred;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs a job of the old API as one of the new: each class here is a new one that calls the job's old one. */
final class Adapters {
    private Adapters() {}

    static void adapt(JobConf job) {
        job.set(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, Input.class.getName());
        job.set(MRJobConfig.MAP_CLASS_ATTR, MapStep.class.getName());
        job.set(MRJobConfig.REDUCE_CLASS_ATTR, ReduceStep.class.getName());
        job.set(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, Output.class.getName());
        if (job.get(JobConf.PARTITIONER) != null) {
            job.set(MRJobConfig.PARTITIONER_CLASS_ATTR, Partition.class.getName());
        }
        if (job.get(JobConf.COMBINER) != null) {
            job.set(MRJobConfig.COMBINE_CLASS_ATTR, CombineStep.class.getName());
        }
    }

    private static JobConf confOf(JobContext context) {
        return (JobConf) context.getConfiguration();
    }

    private static OutputCollector<Object, Object> collectorOf(TaskInputOutputContext<?, ?, Object, Object> context) {
        return (key, value) -> {
            try {
                context.write(key, value);
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        };
    }

    /** Returns a writer of the new API as one of the old. */
    static <K, V> RecordWriter<K, V> toOld(org.apache.hadoop.mapreduce.RecordWriter<K, V> writer) {
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                try {
                    writer.write(key, value);
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }

            public void close(Reporter reporter) throws IOException {
                try {
                    writer.close(null);
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }
        };
    }

    /** Reports to a task's context, or to nobody if that is null. */
    static class TaskReporter implements Reporter {
        private final TaskAttemptContext task;

        TaskReporter(TaskAttemptContext task) {
            this.task = task;
        }

        public void progress() {}

        public void setStatus(String status) {
            if (task != null) {
                task.setStatus(status);
            }
        }

        public Counters.Counter getCounter(Enum<?> name) {
            return task == null ? null : new Counters.Counter(task.getCounter(name));
        }

        public Counters.Counter getCounter(String group, String name) {
            return task == null ? null : new Counters.Counter(task.getCounter(group, name));
        }

        public void incrCounter(Enum<?> name, long amount) {
            if (task != null) {
                task.getCounter(name).increment(amount);
            }
        }

        public void incrCounter(String group, String name, long amount) {
            if (task != null) {
                task.getCounter(group, name).increment(amount);
            }
        }

        public InputSplit getInputSplit() {
            if (!(task instanceof MapContext)) {
                throw new UnsupportedOperationException(
                        task == null ? "NULL reporter has no input" : "Input only available on map");
            }
            return ((Split) ((MapContext) task).getInputSplit()).inputSplit;
        }

        public float getProgress() {
            return task == null ? 0 : task.getProgress();
        }
    }

    static class Split extends org.apache.hadoop.mapreduce.InputSplit implements Writable {
        protected InputSplit inputSplit;
        private Reader reader;

        public long getLength() throws IOException {
            return inputSplit.getLength();
        }

        public String[] getLocations() throws IOException {
            return inputSplit.getLocations();
        }

        public void write(DataOutput out) throws IOException {
            Text.writeString(out, inputSplit.getClass().getName());
            inputSplit.write(out);
        }

        public void readFields(DataInput in) throws IOException {
            inputSplit = (InputSplit) ReflectionUtils.newInstance(Configuration.classNamed(Text.readString(in)), null);
            inputSplit.readFields(in);
        }

        public String toString() {
            return inputSplit.toString();
        }
    }

    static class Input extends org.apache.hadoop.mapreduce.InputFormat<Object, Object> {
        /** The local runner asks for one split, whatever number of maps the job has set. */
        public List<org.apache.hadoop.mapreduce.InputSplit> getSplits(JobContext job) throws IOException {
            List<org.apache.hadoop.mapreduce.InputSplit> splits = new ArrayList<>();
            for (InputSplit old : confOf(job).getInputFormat().getSplits(confOf(job), 1)) {
                Split split = new Split();
                split.inputSplit = old;
                splits.add(split);
            }
            return splits;
        }

        public Reader createRecordReader(org.apache.hadoop.mapreduce.InputSplit input, TaskAttemptContext task)
                throws IOException {
            Split split = (Split) input;
            JobConf job = confOf(task);
            if (split.inputSplit instanceof FileSplit) {
                FileSplit file = (FileSplit) split.inputSplit;
                job.set(MRJobConfig.MAP_INPUT_FILE, file.getPath().toString());
                job.setLong(MRJobConfig.MAP_INPUT_START, file.getStart());
                job.setLong(MRJobConfig.MAP_INPUT_PATH, file.getLength());
            }
            split.reader =
                    new Reader(job.getInputFormat().getRecordReader(split.inputSplit, job, new TaskReporter(task)));
            return split.reader;
        }
    }

    /** Reads into the key and the value that the task's loop last handed in. */
    static class Reader extends org.apache.hadoop.mapreduce.RecordReader<Object, Object> {
        private final RecordReader<Object, Object> old;
        private Object key;
        private Object value;

        Reader(RecordReader<Object, Object> old) {
            this.old = old;
        }

        public void initialize(org.apache.hadoop.mapreduce.InputSplit split, TaskAttemptContext task) {}

        public boolean nextKeyValue() throws IOException {
            return old.next(key, value);
        }

        public Object getCurrentKey() {
            return key;
        }

        public Object getCurrentValue() {
            return value;
        }

        public float getProgress() throws IOException {
            return old.getProgress();
        }

        public void close() throws IOException {
            old.close();
        }
    }

    static class MapStep extends org.apache.hadoop.mapreduce.Mapper<Object, Object, Object, Object> {
        public void run(Context context) throws IOException {
            Reader reader = ((Split) context.getInputSplit()).reader;
            RecordReader<Object, Object> input = new RecordReader<Object, Object>() {
                public boolean next(Object key, Object value) throws IOException {
                    reader.key = key;
                    reader.value = value;
                    try {
                        return context.nextKeyValue();
                    } catch (InterruptedException e) {
                        throw new IOException(e);
                    }
                }

                public Object createKey() {
                    return reader.old.createKey();
                }

                public Object createValue() {
                    return reader.old.createValue();
                }

                public long getPos() throws IOException {
                    return reader.old.getPos();
                }

                public float getProgress() throws IOException {
                    return reader.getProgress();
                }

                /** The task closes the reader. */
                public void close() {}
            };
            MapRunnable<Object, Object, Object, Object> runner =
                    ReflectionUtils.newInstance(confOf(context).getMapRunnerClass(), confOf(context));
            runner.run(input, collectorOf(context), new TaskReporter(context));
        }
    }

    static class ReduceStep extends org.apache.hadoop.mapreduce.Reducer<Object, Object, Object, Object> {
        private Reducer<Object, Object, Object, Object> old;
        private OutputCollector<Object, Object> output;
        private Reporter reporter;
        private boolean grouped;

        Class<? extends Reducer> oldClass(JobConf job) {
            return job.getReducerClass();
        }

        protected void setup(Context context) {
            old = ReflectionUtils.newInstance(oldClass(confOf(context)), confOf(context));
            output = collectorOf(context);
            reporter = new TaskReporter(context);
            grouped = confOf(context).get(MRJobConfig.GROUP_COMPARATOR_CLASS) != null;
        }

        /** In the old API the key stays that of the group's first record. */
        protected void reduce(Object key, Iterable<Object> values, Context context) throws IOException {
            old.reduce(grouped ? WritableUtils.clone((Writable) key, confOf(context)) : key, values.iterator(), output,
                    reporter);
        }

        protected void cleanup(Context context) throws IOException {
            old.close();
        }
    }

    static class CombineStep extends ReduceStep {
        Class<? extends Reducer> oldClass(JobConf job) {
            return job.getCombinerClass();
        }
    }

    static class Partition extends org.apache.hadoop.mapreduce.Partitioner<Object, Object> implements JobConfigurable {
        private Partitioner<Object, Object> old;

        public void configure(JobConf job) {
            old = ReflectionUtils.newInstance(job.getPartitionerClass(), job);
        }

        public int getPartition(Object key, Object value, int reducers) {
            return old.getPartition(key, value, reducers);
        }
    }

    static class Output extends org.apache.hadoop.mapreduce.lib.output.FileOutputFormat<Object, Object> {
        public void checkOutputSpecs(JobContext job) throws IOException {
            confOf(job).getOutputFormat().checkOutputSpecs(FileSystem.get(confOf(job)), confOf(job));
        }

        public Writer getRecordWriter(TaskAttemptContext task) throws IOException {
            JobConf job = confOf(task);
            String name = getUniqueFile(task, "", "").substring("-m".length());
            return new Writer(job.getOutputFormat().getRecordWriter(
                    FileSystem.get(job), job, "part" + name, new TaskReporter(task)));
        }
    }

    static class Writer extends org.apache.hadoop.mapreduce.RecordWriter<Object, Object> {
        private final RecordWriter<Object, Object> old;

        Writer(RecordWriter<Object, Object> old) {
            this.old = old;
        }

        public void write(Object key, Object value) throws IOException {
            old.write(key, value);
        }

        public void close(TaskAttemptContext task) throws IOException {
            old.close(new TaskReporter(task));
        }
    }
}
