package org.apache.hadoop.fs;

import java.io.IOException;

/** A file's status, with where its blocks lie. */
public class LocatedFileStatus extends FileStatus {
    private final BlockLocation[] locations;

    public LocatedFileStatus(FileStatus status, BlockLocation[] locations) throws IOException {
        super(status);
        this.locations = locations;
    }

    public BlockLocation[] getBlockLocations() {
        return locations;
    }
}
