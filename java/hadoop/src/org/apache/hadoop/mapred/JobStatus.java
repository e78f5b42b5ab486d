package org.apache.hadoop.mapred;

/** The numbers of a job's states. */
public class JobStatus {
    public static final int RUNNING = 1;
    public static final int SUCCEEDED = 2;
    public static final int FAILED = 3;
    public static final int PREP = 4;
    public static final int KILLED = 5;

    private JobStatus() {}
}
