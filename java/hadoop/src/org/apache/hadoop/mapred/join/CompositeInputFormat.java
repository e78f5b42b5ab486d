package org.apache.hadoop.mapred.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.lib.join.Join;
import org.apache.hadoop.util.ReflectionUtils;

/** Joins sources that are sorted and partitioned alike, before the mapper. */
public class CompositeInputFormat<K extends WritableComparable> implements InputFormat<K, TupleWritable> {
    public static String compose(Class<? extends InputFormat> format, String path) {
        return Join.table(format, path);
    }

    public static String compose(String operation, Class<? extends InputFormat> format, String... paths) {
        return Join.compose(operation, format, paths);
    }

    public static String compose(String operation, Class<? extends InputFormat> format, Path... paths) {
        return Join.compose(operation, format, paths);
    }

    private static InputFormat<WritableComparable, Writable> formatOf(Join join, int i, JobConf job) {
        return (InputFormat) ReflectionUtils.newInstance(join.formats.get(i), job);
    }

    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        Join join = new Join(job);
        List<List<InputSplit>> each = new ArrayList<>();
        for (String path : join.paths) {
            JobConf own = new JobConf(job);
            FileInputFormat.setInputPaths(own, path);
            own.setLong("mapreduce.input.fileinputformat.split.minsize", Long.MAX_VALUE);
            each.add(Arrays.asList(formatOf(join, each.size(), own).getSplits(own, numSplits)));
        }
        List<InputSplit> splits = new ArrayList<>();
        for (List<InputSplit> parts : join.pair(each)) {
            CompositeInputSplit split = new CompositeInputSplit();
            for (InputSplit part : parts) {
                split.add(part);
            }
            splits.add(split);
        }
        return splits.toArray(new InputSplit[0]);
    }

    public RecordReader<K, TupleWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        try {
            return (RecordReader) new JoinRecordReader((CompositeInputSplit) split, job, reporter);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    private static class JoinRecordReader implements RecordReader<Object, Object> {
        private final Join join;
        private final List<RecordReader<?, ?>> readers = new ArrayList<>();

        JoinRecordReader(CompositeInputSplit split, JobConf job, Reporter reporter)
                throws IOException, InterruptedException {
            join = new Join(job);
            for (int i = 0; i < join.paths.size(); i++) {
                RecordReader<WritableComparable, Writable> reader =
                        formatOf(join, i, job).getRecordReader(split.get(i), job, reporter);
                readers.add(reader);
                join.add(new Join.Source() {
                    protected boolean next() throws IOException {
                        key = reader.createKey();
                        value = reader.createValue();
                        return reader.next(key, value);
                    }
                });
            }
        }

        public boolean next(Object key, Object value) throws IOException {
            try {
                if (!join.next(TupleWritable::new)) {
                    return false;
                }
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
            ReflectionUtils.copy(null, join.key, key);
            ReflectionUtils.copy(null, join.value, value);
            return true;
        }

        public Object createKey() {
            return readers.get(0).createKey();
        }

        public Object createValue() {
            return join.operation.equals("override") ? readers.get(0).createValue() : new TupleWritable();
        }

        public long getPos() {
            return 0;
        }

        public float getProgress() throws IOException {
            return readers.get(0).getProgress();
        }

        public void close() throws IOException {
            for (RecordReader<?, ?> reader : readers) {
                reader.close();
            }
        }
    }
}
