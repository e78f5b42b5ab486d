package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** A record for each line: its offset in the file, and its text. */
public class TextInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
    public void configure(JobConf job) {}

    protected boolean isSplitable(FileSystem fs, Path file) {
        return Engine.isSplittable(file.getName());
    }

    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        String delimiter = job.get("textinputformat.record.delimiter");
        return new LineRecordReader(job, (FileSplit) split, delimiter == null ? null : delimiter.getBytes());
    }
}
