package org.apache.hadoop.fs;

import java.io.IOException;

/** Where a range of a file lies: always on this machine. */
public class BlockLocation {
    private final String[] names;
    private final String[] hosts;
    private final long offset;
    private final long length;

    public BlockLocation(String[] names, String[] hosts, long offset, long length) {
        this.names = names;
        this.hosts = hosts;
        this.offset = offset;
        this.length = length;
    }

    public String[] getNames() throws IOException {
        return names;
    }

    public String[] getHosts() throws IOException {
        return hosts;
    }

    public long getOffset() {
        return offset;
    }

    public long getLength() {
        return length;
    }

    public String toString() {
        return offset + "," + length + "," + String.join(",", hosts);
    }
}
