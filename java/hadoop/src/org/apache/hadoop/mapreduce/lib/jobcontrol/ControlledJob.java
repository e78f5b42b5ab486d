package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.util.StringUtils;

/** A job that waits for others. */
public class ControlledJob {
    private Job job;
    private List<ControlledJob> dependencies;
    private State state = State.WAITING;
    private String id = "unassigned";
    private String message = "just initialized";

    /** How far a job has come. */
    public enum State { SUCCESS, WAITING, RUNNING, READY, FAILED, DEPENDENT_FAILED }

    public ControlledJob(Job job, List<ControlledJob> dependencies) throws IOException {
        this.job = job;
        this.dependencies = dependencies;
    }

    public ControlledJob(Configuration conf) throws IOException {
        this(Job.getInstance(conf), null);
    }

    public String getJobName() {
        return job.getJobName();
    }

    public void setJobName(String name) {
        job.setJobName(name);
    }

    public String getJobID() {
        return id;
    }

    public void setJobID(String id) {
        this.id = id;
    }

    public JobID getMapredJobId() {
        return job.getJobID();
    }

    public Job getJob() {
        return job;
    }

    public void setJob(Job job) {
        this.job = job;
    }

    public State getJobState() {
        return state;
    }

    public String getMessage() {
        return message;
    }

    public void setMessage(String message) {
        this.message = message;
    }

    public List<ControlledJob> getDependentJobs() {
        return dependencies;
    }

    public boolean addDependingJob(ControlledJob other) {
        if (dependencies == null) {
            dependencies = new ArrayList<>();
        }
        return state == State.WAITING && dependencies.add(other);
    }

    public boolean isCompleted() {
        return state == State.SUCCESS || state == State.FAILED || state == State.DEPENDENT_FAILED;
    }

    public boolean isReady() {
        return state == State.READY;
    }

    /** Runs the job if all that it waits for have succeeded, or fails it if one has failed. */
    void advance() {
        for (int i = 0; dependencies != null && i < dependencies.size(); i++) {
            ControlledJob other = dependencies.get(i);
            if (!other.isCompleted()) {
                return;
            }
            if (other.state != State.SUCCESS) {
                state = State.DEPENDENT_FAILED;
                message = "depending job " + i + " with jobID " + other.id + " failed. " + other.message;
                return;
            }
        }
        state = State.RUNNING;
        try {
            state = job.waitForCompletion(false) ? State.SUCCESS : State.FAILED;
            message = state == State.FAILED ? "Job failed!" : message;
        } catch (Exception e) {
            state = State.FAILED;
            message = StringUtils.stringifyException(e);
            System.err.print(getJobName() + " got an error while submitting\n" + message);
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("job name:\t" + getJobName() + "\njob id:\t" + id + "\njob state:\t"
                + state + "\njob mapred id:\t" + getMapredJobId() + "\njob message:\t" + message + "\n");
        if (dependencies == null || dependencies.isEmpty()) {
            return text + "job has no depending job:\t\n";
        }
        text.append("job has " + dependencies.size() + " dependeng jobs:\n");
        for (int i = 0; i < dependencies.size(); i++) {
            text.append("\t depending job " + i + ":\t" + dependencies.get(i).getJobName() + "\n");
        }
        return text.toString();
    }
}
