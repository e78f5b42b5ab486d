package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/** What the formats that read files share. */
public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
    public static final org.apache.commons.logging.Log LOG =
            org.apache.commons.logging.LogFactory.getLog(FileInputFormat.class);
    private static final String INPUT_DIR = "mapreduce.input.fileinputformat.inputdir";
    private static final String FILTER = "mapreduce.input.pathFilter.class";
    private long minSplitSize = 1;

    public static void setInputPaths(JobConf conf, String names) {
        conf.unset(INPUT_DIR);
        addInputPaths(conf, names);
    }

    public static void addInputPaths(JobConf conf, String names) {
        for (String name : Engine.splitPaths(names)) {
            addInputPath(conf, new Path(name));
        }
    }

    public static void setInputPaths(JobConf conf, Path... paths) {
        conf.unset(INPUT_DIR);
        for (Path path : paths) {
            addInputPath(conf, path);
        }
    }

    public static void addInputPath(JobConf conf, Path path) {
        org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInput(conf, path);
    }

    public static Path[] getInputPaths(JobConf conf) {
        return org.apache.hadoop.mapreduce.lib.input.FileInputFormat.getInputPaths(conf.asContext());
    }

    public static void setInputPathFilter(JobConf conf, Class<? extends PathFilter> filter) {
        conf.setClass(FILTER, filter, PathFilter.class);
    }

    public static PathFilter getInputPathFilter(JobConf conf) {
        return org.apache.hadoop.mapreduce.lib.input.FileInputFormat.getInputPathFilter(conf.asContext());
    }

    protected void setMinSplitSize(long size) {
        minSplitSize = size;
    }

    protected boolean isSplitable(FileSystem fs, Path file) {
        return true;
    }

    protected long computeSplitSize(long goalSize, long minSize, long blockSize) {
        return Math.max(minSize, Math.min(goalSize, blockSize));
    }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        try {
            return Engine.listInputs(job, getInputPaths(job), getInputPathFilter(job));
        } catch (org.apache.hadoop.mapreduce.lib.input.InvalidInputException e) {
            throw new InvalidInputException(e.getMessage());
        }
    }

    public InputSplit[] getSplits(JobConf job, int numSplits) throws IOException {
        FileStatus[] files = listStatus(job);
        boolean[] splittable = new boolean[files.length];
        long total = 0;
        for (int i = 0; i < files.length; i++) {
            if (files[i].isDirectory()) {
                throw new IOException("Not a file: " + files[i].getPath());
            }
            total += files[i].getLen();
            splittable[i] = files[i].getLen() > 0 && isSplitable(FileSystem.getLocal(job), files[i].getPath());
        }
        long least = Math.max(minSplitSize, job.getLong("mapreduce.input.fileinputformat.split.minsize", 1));
        List<FileSplit> splits = new ArrayList<>();
        for (org.apache.hadoop.mapreduce.lib.input.FileSplit split : Engine.splitFiles(files, splittable,
                     computeSplitSize(total / Math.max(1, numSplits), least, FileSystem.BLOCK_SIZE))) {
            splits.add(new FileSplit(split));
        }
        return splits.toArray(new FileSplit[0]);
    }

    public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException;

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
        return new FileSplit(file, start, length, hosts);
    }
}
