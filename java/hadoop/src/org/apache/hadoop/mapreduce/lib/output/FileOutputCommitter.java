package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import mrplay.internal.Disk;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Marks a job's output folder as one that the engine commits: it moves the tasks' files there if all succeed. */
public class FileOutputCommitter extends OutputCommitter {
    public static final String PENDING_DIR_NAME = "_temporary";
    public static final String SUCCEEDED_FILE_NAME = "_SUCCESS";
    public static final String SUCCESSFUL_JOB_OUTPUT_DIR_MARKER = "mapreduce.fileoutputcommitter.marksuccessfuljobs";
    private final Path output;

    public FileOutputCommitter(Path output, TaskAttemptContext context) throws IOException {
        this.output = output;
    }

    public FileOutputCommitter(Path output, JobContext context) throws IOException {
        this.output = output;
    }

    /** Returns the folder to commit to, or null. */
    Path outputPath() {
        return output;
    }

    public Path getWorkPath() throws IOException {
        return workPathFor(output);
    }

    static Path workPathFor(Path output) {
        return output == null ? null : new Path("file", null, Engine.workDirectory(output.toString()));
    }

    public void setupJob(JobContext context) throws IOException {}

    public void setupTask(TaskAttemptContext context) throws IOException {}

    public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
        return output != null && Disk.status(Engine.workDirectory(output.toString())) != null;
    }

    public void commitTask(TaskAttemptContext context) throws IOException {}

    public void abortTask(TaskAttemptContext context) throws IOException {}
}
