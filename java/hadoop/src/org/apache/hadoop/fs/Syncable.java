package org.apache.hadoop.fs;

import java.io.IOException;

/** A stream that can be made to reach the disk. */
public interface Syncable {
    void sync() throws IOException;

    void hflush() throws IOException;

    void hsync() throws IOException;
}
