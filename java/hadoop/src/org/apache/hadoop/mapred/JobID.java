package org.apache.hadoop.mapred;

/** A job's name. */
public class JobID extends org.apache.hadoop.mapreduce.JobID {
    public JobID(String tracker, int id) {
        super(tracker, id);
    }
}
