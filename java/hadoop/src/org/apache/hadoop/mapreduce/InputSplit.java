package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** The input of one map task. It reaches the task as bytes, so it must also be Writable. */
public abstract class InputSplit {
    public abstract long getLength() throws IOException, InterruptedException;

    public abstract String[] getLocations() throws IOException, InterruptedException;
}
