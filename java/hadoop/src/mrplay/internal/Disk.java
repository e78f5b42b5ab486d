package mrplay.internal;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** The run's file system. Its methods, written in Go, take paths that resolve has given. */
final class Disk {
    public static final int READ = 0;
    public static final int WRITE = 1;
    public static final int TEST = 2;

    private Disk() {}
}
