package org.apache.hadoop.fs;

/** The totals of a folder. */
public class ContentSummary {
    private final long length;
    private final long files;
    private final long directories;

    public ContentSummary(long length, long files, long directories) {
        this.length = length;
        this.files = files;
        this.directories = directories;
    }

    public long getLength() {
        return length;
    }

    public long getSpaceConsumed() {
        return length;
    }

    public long getFileCount() {
        return files;
    }

    public long getDirectoryCount() {
        return directories;
    }
}
