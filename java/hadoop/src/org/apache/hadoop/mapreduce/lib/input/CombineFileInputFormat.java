package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Packs many files into each split. All of them lie on one node, so only the largest size matters. */
public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public static final String SPLIT_MINSIZE_PERNODE = "mapreduce.input.fileinputformat.split.minsize.per.node";
    public static final String SPLIT_MINSIZE_PERRACK = "mapreduce.input.fileinputformat.split.minsize.per.rack";
    private long maxSplitSize;

    protected void setMaxSplitSize(long size) {
        maxSplitSize = size;
    }

    protected void setMinSplitSizeNode(long size) {}

    protected void setMinSplitSizeRack(long size) {}

    protected boolean isSplitable(JobContext context, Path file) {
        return Engine.isSplittable(file.getName());
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException {
        long size = maxSplitSize != 0 ? maxSplitSize : job.getConfiguration().getLong(SPLIT_MAXSIZE, 0);
        FileStatus[] files = listStatus(job).toArray(new FileStatus[0]);
        return new ArrayList<InputSplit>(Arrays.asList(Engine.combineFiles(files, splittable(job, files), size)));
    }

    public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException;
}
