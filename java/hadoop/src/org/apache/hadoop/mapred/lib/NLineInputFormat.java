package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Lines, N of them to a split. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        List<FileSplit> splits = new ArrayList<>();
        for (FileStatus file : listStatus(job)) {
            for (org.apache.hadoop.mapreduce.lib.input.FileSplit split :
                    Engine.splitLines(file, job.getInt("mapreduce.input.lineinputformat.linespermap", 1))) {
                splits.add(new FileSplit(split));
            }
        }
        return splits.toArray(new FileSplit[0]);
    }

    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new LineRecordReader(job, (FileSplit) split);
    }
}
