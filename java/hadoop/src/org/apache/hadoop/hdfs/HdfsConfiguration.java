package org.apache.hadoop.hdfs;

import org.apache.hadoop.conf.Configuration;

/** A configuration, without HDFS's defaults. */
public class HdfsConfiguration extends Configuration {
    public HdfsConfiguration() {}

    public HdfsConfiguration(Configuration other) {
        super(other);
    }
}
