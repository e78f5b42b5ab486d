package org.apache.hadoop.mapreduce.lib.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Joins sources that are sorted and partitioned alike, before the mapper. */
public class CompositeInputFormat<K extends WritableComparable> extends InputFormat<K, TupleWritable> {
    public static final String JOIN_EXPR = "mapreduce.join.expr";
    public static final String JOIN_COMPARATOR = "mapreduce.join.keycomparator";

    public static String compose(Class<? extends InputFormat> format, String path) {
        return Join.table(format, path);
    }

    public static String compose(String operation, Class<? extends InputFormat> format, String... paths) {
        return Join.compose(operation, format, paths);
    }

    public static String compose(String operation, Class<? extends InputFormat> format, Path... paths) {
        return Join.compose(operation, format, paths);
    }

    private static InputFormat<WritableComparable, Writable> formatOf(Join join, int i, JobContext job) {
        return (InputFormat) ReflectionUtils.newInstance(join.formats.get(i), job.getConfiguration());
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        Join join = new Join(job.getConfiguration());
        List<List<InputSplit>> each = new ArrayList<>();
        for (String path : join.paths) {
            Job own = Job.getInstance(job.getConfiguration());
            FileInputFormat.setInputPaths(own, path);
            FileInputFormat.setMinInputSplitSize(own, Long.MAX_VALUE);
            each.add(formatOf(join, each.size(), own).getSplits(own));
        }
        List<InputSplit> splits = new ArrayList<>();
        for (List<InputSplit> parts : join.pair(each)) {
            CompositeInputSplit split = new CompositeInputSplit();
            for (InputSplit part : parts) {
                split.add(part);
            }
            splits.add(split);
        }
        return splits;
    }

    public RecordReader<K, TupleWritable> createRecordReader(InputSplit split, TaskAttemptContext task)
            throws IOException, InterruptedException {
        return (RecordReader) new JoinRecordReader(new Join(task.getConfiguration()));
    }

    private static class JoinRecordReader extends RecordReader<Object, Object> {
        private final Join join;
        private final List<RecordReader<?, ?>> readers = new ArrayList<>();

        JoinRecordReader(Join join) {
            this.join = join;
        }

        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException, InterruptedException {
            for (int i = 0; i < join.paths.size(); i++) {
                InputSplit part = ((CompositeInputSplit) split).get(i);
                RecordReader<WritableComparable, Writable> reader = formatOf(join, i, task).createRecordReader(part, task);
                reader.initialize(part, task);
                readers.add(reader);
                join.add(new Join.Source() {
                    protected boolean next() throws IOException, InterruptedException {
                        boolean more = reader.nextKeyValue();
                        if (more) {
                            key = reader.getCurrentKey();
                            value = reader.getCurrentValue();
                        }
                        return more;
                    }
                });
            }
        }

        public boolean nextKeyValue() throws IOException, InterruptedException {
            return join.next(TupleWritable::new);
        }

        public Object getCurrentKey() {
            return join.key;
        }

        public Object getCurrentValue() {
            return join.value;
        }

        public float getProgress() throws IOException, InterruptedException {
            return readers.get(0).getProgress();
        }

        public void close() throws IOException {
            for (RecordReader<?, ?> reader : readers) {
                reader.close();
            }
        }
    }
}
