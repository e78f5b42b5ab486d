package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;

/** What the formats that read files share. Listing and cutting are the engine's. */
public abstract class FileInputFormat<K, V> extends InputFormat<K, V> {
    public static final String INPUT_DIR = "mapreduce.input.fileinputformat.inputdir";
    public static final String SPLIT_MAXSIZE = "mapreduce.input.fileinputformat.split.maxsize";
    public static final String SPLIT_MINSIZE = "mapreduce.input.fileinputformat.split.minsize";
    public static final String PATHFILTER_CLASS = "mapreduce.input.pathFilter.class";
    public static final String NUM_INPUT_FILES = "mapreduce.input.fileinputformat.numinputfiles";
    public static final String INPUT_DIR_RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive";
    private static final long BLOCK_SIZE = 32 << 20;

    public static void setInputPaths(Job job, String names) throws IOException {
        job.getConfiguration().unset(INPUT_DIR);
        addInputPaths(job, names);
    }

    public static void addInputPaths(Job job, String names) throws IOException {
        for (String name : Engine.splitPaths(names)) {
            addInputPath(job, new Path(name));
        }
    }

    public static void setInputPaths(Job job, Path... paths) throws IOException {
        job.getConfiguration().unset(INPUT_DIR);
        for (Path path : paths) {
            addInputPath(job, path);
        }
    }

    public static void addInputPath(Job job, Path path) throws IOException {
        addInput(job.getConfiguration(), path);
    }

    static void addInput(Configuration conf, Path path) {
        String name = StringUtils.escapeString(FileSystem.qualifiedName(path, conf));
        conf.set(INPUT_DIR, conf.get(INPUT_DIR) == null ? name : conf.get(INPUT_DIR) + "," + name);
    }

    public static Path[] getInputPaths(JobContext context) {
        String[] names = StringUtils.split(context.getConfiguration().get(INPUT_DIR, ""));
        Path[] paths = new Path[names.length];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = new Path(StringUtils.unEscapeString(names[i]));
        }
        return paths;
    }

    public static void setInputDirRecursive(Job job, boolean on) {
        job.getConfiguration().setBoolean(INPUT_DIR_RECURSIVE, on);
    }

    public static boolean getInputDirRecursive(JobContext job) {
        return job.getConfiguration().getBoolean(INPUT_DIR_RECURSIVE, false);
    }

    public static void setInputPathFilter(Job job, Class<? extends PathFilter> filter) {
        job.getConfiguration().setClass(PATHFILTER_CLASS, filter, PathFilter.class);
    }

    public static PathFilter getInputPathFilter(JobContext context) {
        Class<?> filter = context.getConfiguration().getClass(PATHFILTER_CLASS, null);
        return filter == null ? null : (PathFilter) ReflectionUtils.newInstance(filter, context.getConfiguration());
    }

    public static void setMinInputSplitSize(Job job, long size) {
        job.getConfiguration().setLong(SPLIT_MINSIZE, size);
    }

    public static long getMinSplitSize(JobContext job) {
        return job.getConfiguration().getLong(SPLIT_MINSIZE, 1);
    }

    public static void setMaxInputSplitSize(Job job, long size) {
        job.getConfiguration().setLong(SPLIT_MAXSIZE, size);
    }

    public static long getMaxSplitSize(JobContext job) {
        return job.getConfiguration().getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
    }

    protected long getFormatMinSplitSize() {
        return 1;
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return true;
    }

    protected long computeSplitSize(long blockSize, long minSize, long maxSize) {
        return Math.max(minSize, Math.min(maxSize, blockSize));
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
        return new FileSplit(file, start, length, hosts);
    }

    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (FileStatus file : Engine.listInputs(job.getConfiguration(), getInputPaths(job), getInputPathFilter(job))) {
            files.add(file);
        }
        return files;
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException {
        long size = computeSplitSize(
                BLOCK_SIZE, Math.max(getFormatMinSplitSize(), getMinSplitSize(job)), getMaxSplitSize(job));
        FileStatus[] files = listStatus(job).toArray(new FileStatus[0]);
        List<InputSplit> splits = new ArrayList<>();
        for (FileSplit split : Engine.splitFiles(files, splittable(job, files), size)) {
            splits.add(makeSplit(split.getPath(), split.getStart(), split.getLength(), new String[] {"localhost"}));
        }
        job.getConfiguration().setLong(NUM_INPUT_FILES, files.length);
        return splits;
    }

    boolean[] splittable(JobContext job, FileStatus[] files) {
        boolean[] answers = new boolean[files.length];
        for (int i = 0; i < files.length; i++) {
            answers[i] = files[i].getLen() > 0 && isSplitable(job, files[i].getPath());
        }
        return answers;
    }
}
