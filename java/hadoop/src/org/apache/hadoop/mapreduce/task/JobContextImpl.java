package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.ID;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;

/** A job's settings, over a configuration. */
public class JobContextImpl implements JobContext {
    protected final JobConf conf;

    public JobContextImpl(Configuration conf, JobID id) {
        this.conf = conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
        if (id != null) {
            setJobID(id);
        }
    }

    public Configuration getConfiguration() {
        return conf;
    }

    public void setJobID(JobID id) {
        conf.set(ID, id.toString());
    }
}
