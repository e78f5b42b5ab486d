package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A record for each line, cut in two at its first separator. */
public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new KeyValueLineRecordReader(context.getConfiguration());
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return Engine.isSplittable(file.getName());
    }
}
