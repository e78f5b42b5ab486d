package org.apache.hadoop.conf;

/** Something that is given a configuration when it is made. */
public interface Configurable {
    void setConf(Configuration conf);

    Configuration getConf();
}
