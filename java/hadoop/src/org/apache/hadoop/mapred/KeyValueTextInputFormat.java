package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;

/** A record for each line, cut in two at its first separator. */
public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> implements JobConfigurable {
    public void configure(JobConf job) {}

    protected boolean isSplitable(FileSystem fs, Path file) {
        return Engine.isSplittable(file.getName());
    }

    public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new KeyValueLineRecordReader(job, (FileSplit) split);
    }
}
