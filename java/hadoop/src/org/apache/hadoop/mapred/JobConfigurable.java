package org.apache.hadoop.mapred;

/** Something that is given the job's settings when it is made. */
public interface JobConfigurable {
    void configure(JobConf job);
}
