package org.apache.hadoop.mapred;

/** A job's name. */
public class JobID extends org.apache.hadoop.mapreduce.JobID {
    public JobID(String tracker, int id) {
        super(tracker, id);
    }

    public static JobID downgrade(org.apache.hadoop.mapreduce.JobID id) {
        return new JobID(id.getJtIdentifier(), id.getId());
    }

    public static JobID forName(String name) throws IllegalArgumentException {
        return name == null ? null : downgrade(org.apache.hadoop.mapreduce.JobID.forName(name));
    }
}
