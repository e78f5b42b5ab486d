package org.apache.hadoop.mapred.lib;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.Adapters;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Gives each input path a format and a mapper of its own. */
public class MultipleInputs {
    private static final String FORMATS = org.apache.hadoop.mapreduce.lib.input.MultipleInputs.DIR_FORMATS;
    private static final String MAPPERS = org.apache.hadoop.mapreduce.lib.input.MultipleInputs.DIR_MAPPERS;

    public static void addInputPath(JobConf conf, Path path, Class<? extends InputFormat> format) {
        org.apache.hadoop.mapreduce.lib.input.MultipleInputs.add(conf, FORMATS, path, format);
        conf.setInputFormat(DelegatingInputFormat.class);
    }

    public static void addInputPath(
            JobConf conf, Path path, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        addInputPath(conf, path, format);
        org.apache.hadoop.mapreduce.lib.input.MultipleInputs.add(conf, MAPPERS, path, mapper);
    }

    /** A split, with the format and the mapper of its path. */
    static class TaggedInputSplit extends Adapters.Split implements InputSplit {
        private String format;
        private String mapper;

        public InputSplit getInputSplit() {
            return inputSplit;
        }

        public void write(DataOutput out) throws IOException {
            super.write(out);
            out.writeUTF(format);
            out.writeUTF(mapper);
        }

        public void readFields(DataInput in) throws IOException {
            super.readFields(in);
            format = in.readUTF();
            mapper = in.readUTF();
        }
    }

    /** Cuts each path with its own format. As a task opens its split, the split's mapper becomes the task's. */
    static class DelegatingInputFormat implements InputFormat<Object, Object> {
        public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
            Map<Path, Class> mappers = org.apache.hadoop.mapreduce.lib.input.MultipleInputs.classesByPath(job, MAPPERS);
            List<InputSplit> splits = new ArrayList<>();
            for (Map.Entry<Path, Class> input :
                    org.apache.hadoop.mapreduce.lib.input.MultipleInputs.classesByPath(job, FORMATS).entrySet()) {
                JobConf own = new JobConf(job);
                own.setInputFormat(input.getValue());
                FileInputFormat.setInputPaths(own, input.getKey());
                for (InputSplit split : own.getInputFormat().getSplits(own, numSplits)) {
                    TaggedInputSplit tagged = new TaggedInputSplit();
                    tagged.inputSplit = split;
                    tagged.format = input.getValue().getName();
                    tagged.mapper = mappers.getOrDefault(input.getKey(), job.getMapperClass()).getName();
                    splits.add(tagged);
                }
            }
            return splits.toArray(new InputSplit[0]);
        }

        public RecordReader<Object, Object> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
                throws IOException {
            TaggedInputSplit tagged = (TaggedInputSplit) split;
            job.set(JobConf.INPUT_FORMAT, tagged.format);
            job.set(JobConf.MAPPER, tagged.mapper);
            return job.getInputFormat().getRecordReader(tagged.inputSplit, job, reporter);
        }
    }
}
