package org.apache.hadoop.fs;

import java.io.IOException;

/** What is known of a file or folder. */
public class FileStatus implements Comparable {
    private final long length;
    private final boolean directory;
    private final short replication;
    private final long blockSize;
    private final long modified;
    private Path path;

    public FileStatus() {
        this(0, false, 0, 0, 0, null);
    }

    public FileStatus(long length, boolean directory, int replication, long blockSize, long modified, Path path) {
        this.length = length;
        this.directory = directory;
        this.replication = (short) replication;
        this.blockSize = blockSize;
        this.modified = modified;
        this.path = path;
    }

    public FileStatus(FileStatus other) throws IOException {
        this(other.length, other.directory, other.replication, other.blockSize, other.modified, other.path);
    }

    /** The engine describes its files through this. */
    private FileStatus(String path, long length, boolean directory, long modified) {
        this(length, directory, 1, FileSystem.BLOCK_SIZE, modified, new Path("file", null, path));
    }

    public long getLen() {
        return length;
    }

    public boolean isFile() {
        return !directory;
    }

    public boolean isDirectory() {
        return directory;
    }

    public boolean isDir() {
        return directory;
    }

    public boolean isSymlink() {
        return false;
    }

    public long getBlockSize() {
        return blockSize;
    }

    public short getReplication() {
        return replication;
    }

    public long getModificationTime() {
        return modified;
    }

    public long getAccessTime() {
        return 0;
    }

    public String getOwner() {
        return System.getProperty("user.name");
    }

    public String getGroup() {
        return getOwner();
    }

    public Path getPath() {
        return path;
    }

    public void setPath(Path path) {
        this.path = path;
    }

    public int compareTo(Object other) {
        return path.compareTo(((FileStatus) other).path);
    }

    public boolean equals(Object other) {
        return other instanceof FileStatus && path.equals(((FileStatus) other).path);
    }

    public int hashCode() {
        return path.hashCode();
    }

    public String toString() {
        return getClass().getSimpleName() + "{path=" + path + "; isDirectory=" + directory
                + (directory ? "" : "; length=" + length + "; replication=" + replication + "; blocksize=" + blockSize)
                + "; modification_time=" + modified + "}";
    }
}
