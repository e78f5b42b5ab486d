package org.apache.hadoop.mapreduce.lib.input;

import mrplay.internal.Engine;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A record for each line: its offset in the file, and its text. */
public class TextInputFormat extends FileInputFormat<LongWritable, Text> {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        String delimiter = context.getConfiguration().get("textinputformat.record.delimiter");
        return new LineRecordReader(delimiter == null ? null : delimiter.getBytes());
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return Engine.isSplittable(file.getName());
    }
}
