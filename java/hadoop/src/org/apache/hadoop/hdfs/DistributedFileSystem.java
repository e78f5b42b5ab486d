package org.apache.hadoop.hdfs;

import org.apache.hadoop.fs.FileSystem;

/** Stands in for HDFS: its paths are bound to the workspace. */
public class DistributedFileSystem extends FileSystem {
    public DistributedFileSystem() {
        super("hdfs", null);
    }
}
