package org.apache.hadoop.mapreduce;

/** How a job ended. */
public class JobStatus {
    private final Job job;
    private final State state;

    /** A job's states. */
    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED,
        PREP,
        KILLED;

        public int getValue() {
            return ordinal() + 1;
        }
    }

    JobStatus(Job job, State state) {
        this.job = job;
        this.state = state;
    }

    public State getState() {
        return state;
    }

    public JobID getJobID() {
        return job.getJobID();
    }

    public String getJobName() {
        return job.getJobName();
    }

    public boolean isJobComplete() {
        return true;
    }

    public String getFailureInfo() {
        return "NA";
    }
}
