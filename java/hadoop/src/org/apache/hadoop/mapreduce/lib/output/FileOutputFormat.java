package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** What the formats that write to the job's output folder share. */
public abstract class FileOutputFormat<K, V> extends OutputFormat<K, V> {
    public static final String OUTDIR = "mapreduce.output.fileoutputformat.outputdir";
    public static final String COMPRESS = "mapreduce.output.fileoutputformat.compress";
    public static final String COMPRESS_CODEC = "mapreduce.output.fileoutputformat.compress.codec";
    public static final String COMPRESS_TYPE = "mapreduce.output.fileoutputformat.compress.type";
    protected static final String BASE_OUTPUT_NAME = "mapreduce.output.basename";
    protected static final String PART = "part";
    private FileOutputCommitter committer;

    public static void setOutputPath(Job job, Path dir) {
        job.getConfiguration().set(OUTDIR, FileSystem.qualifiedName(dir, job.getConfiguration()));
    }

    public static Path getOutputPath(JobContext job) {
        String name = job.getConfiguration().get(OUTDIR);
        return name == null ? null : new Path(name);
    }

    public static void setCompressOutput(Job job, boolean on) {
        job.getConfiguration().setBoolean(COMPRESS, on);
    }

    public static boolean getCompressOutput(JobContext job) {
        return job.getConfiguration().getBoolean(COMPRESS, false);
    }

    public static void setOutputCompressorClass(Job job, Class<? extends CompressionCodec> codec) {
        setCompressOutput(job, true);
        job.getConfiguration().setClass(COMPRESS_CODEC, codec, CompressionCodec.class);
    }

    public static Class<? extends CompressionCodec> getOutputCompressorClass(
            JobContext job, Class<? extends CompressionCodec> fallback) {
        return job.getConfiguration().getClass(COMPRESS_CODEC, fallback, CompressionCodec.class);
    }

    protected static String getOutputName(JobContext job) {
        return job.getConfiguration().get(BASE_OUTPUT_NAME, PART);
    }

    protected static void setOutputName(JobContext job, String name) {
        job.getConfiguration().set(BASE_OUTPUT_NAME, name);
    }

    public static Path getWorkOutputPath(TaskInputOutputContext<?, ?, ?, ?> context)
            throws IOException, InterruptedException {
        return ((FileOutputCommitter) context.getOutputCommitter()).getWorkPath();
    }

    public static Path getPathForWorkFile(TaskInputOutputContext<?, ?, ?, ?> context, String name, String extension)
            throws IOException, InterruptedException {
        return new Path(getWorkOutputPath(context), getUniqueFile(context, name, extension));
    }

    public static String getUniqueFile(TaskAttemptContext context, String name, String extension) {
        Configuration conf = context.getConfiguration();
        String number = conf.get(MRJobConfig.TASK_PARTITION, "0");
        return name + (conf.getBoolean(MRJobConfig.TASK_ISMAP, false) ? "-m-" : "-r-")
                + "00000".substring(Math.min(5, number.length())) + number + extension;
    }

    public Path getDefaultWorkFile(TaskAttemptContext context, String extension) throws IOException {
        return new Path(((FileOutputCommitter) getOutputCommitter(context)).getWorkPath(),
                getUniqueFile(context, getOutputName(context), extension));
    }

    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext job) throws IOException, InterruptedException;

    public void checkOutputSpecs(JobContext job) throws FileAlreadyExistsException, IOException {
        Engine.checkOutput(job.getConfiguration().get(OUTDIR));
    }

    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        if (committer == null) {
            committer = new FileOutputCommitter(getOutputPath(context), context);
        }
        return committer;
    }
}
