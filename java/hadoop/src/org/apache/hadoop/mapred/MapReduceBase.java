package org.apache.hadoop.mapred;

import java.io.Closeable;
import java.io.IOException;

/** A configure and a close that do nothing. */
public class MapReduceBase implements Closeable, JobConfigurable {
    public void configure(JobConf job) {}

    public void close() throws IOException {}
}
