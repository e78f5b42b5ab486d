package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Lines, N of them to a split. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
    public static final String LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";

    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new LineRecordReader();
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : listStatus(job)) {
            splits.addAll(getSplitsForFile(file, job.getConfiguration(), getNumLinesPerSplit(job)));
        }
        return splits;
    }

    public static List<FileSplit> getSplitsForFile(FileStatus file, Configuration conf, int lines) throws IOException {
        return new ArrayList<>(Arrays.asList(Engine.splitLines(file, lines)));
    }

    public static void setNumLinesPerSplit(Job job, int lines) {
        job.getConfiguration().setInt(LINES_PER_MAP, lines);
    }

    public static int getNumLinesPerSplit(JobContext job) {
        return job.getConfiguration().getInt(LINES_PER_MAP, 1);
    }
}
