package org.apache.hadoop.mapreduce;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** A local runner of its own, so it knows of no job. */
public class Cluster {
    private final Configuration conf;

    public Cluster(Configuration conf) throws IOException {
        this.conf = conf;
    }

    public Job getJob(JobID id) throws IOException, InterruptedException {
        return null;
    }

    public FileSystem getFileSystem() throws IOException, InterruptedException {
        return FileSystem.get(conf);
    }

    public void close() throws IOException {}
}
