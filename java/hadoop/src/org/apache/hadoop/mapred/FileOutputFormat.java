package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.Progressable;

/** What the formats that write to the job's output folder share. */
public abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
    private static final String PREFIX = "mapreduce.output.fileoutputformat.";

    public static void setOutputPath(JobConf conf, Path dir) {
        conf.set(PREFIX + "outputdir", FileSystem.qualifiedName(dir, conf));
    }

    public static Path getOutputPath(JobConf conf) {
        return org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.getOutputPath(conf.asContext());
    }

    public static void setCompressOutput(JobConf conf, boolean on) {
        conf.setBoolean(PREFIX + "compress", on);
    }

    public static boolean getCompressOutput(JobConf conf) {
        return conf.getBoolean(PREFIX + "compress", false);
    }

    public static void setOutputCompressorClass(JobConf conf, Class<? extends CompressionCodec> codec) {
        setCompressOutput(conf, true);
        conf.set(PREFIX + "compress.codec", codec.getName());
    }

    public static Path getWorkOutputPath(JobConf conf) {
        return FileOutputCommitter.workPathFor(getOutputPath(conf));
    }

    public static Path getTaskOutputPath(JobConf conf, String name) throws IOException {
        if (getOutputPath(conf) == null) {
            throw new IOException("Undefined job output-path");
        }
        return new Path(getWorkOutputPath(conf), name);
    }

    public static String getUniqueName(JobConf conf, String name) {
        return org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.getUniqueFile(
                new TaskAttemptContextImpl(conf, null), name, "");
    }

    public static Path getPathForCustomFile(JobConf conf, String name) {
        return new Path(getWorkOutputPath(conf), getUniqueName(conf, name));
    }

    public abstract RecordWriter<K, V> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException;

    public void checkOutputSpecs(FileSystem ignored, JobConf job)
            throws FileAlreadyExistsException, InvalidJobConfException, IOException {
        if (getOutputPath(job) != null) {
            Engine.checkOutput(getOutputPath(job).toString());
        } else if (job.getNumReduceTasks() != 0) {
            throw new InvalidJobConfException("Output directory not set in JobConf.");
        }
    }
}
