package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Runs jobs as those that they wait for succeed. Unlike Hadoop's, run returns when none is left to start. */
public class JobControl implements Runnable {
    private final String name;
    private final List<ControlledJob> unfinished = new ArrayList<>();
    private final List<ControlledJob> successful = new ArrayList<>();
    private final List<ControlledJob> failed = new ArrayList<>();
    private ThreadState state = ThreadState.READY;
    private boolean advancing;
    private int added;

    /** Whether jobs are being started. */
    public enum ThreadState { RUNNING, SUSPENDED, STOPPED, STOPPING, READY }

    public JobControl(String name) {
        this.name = name;
    }

    public String addJob(ControlledJob job) {
        job.setJobID(name + added++);
        unfinished.add(job);
        return job.getJobID();
    }

    public void addJobCollection(Collection<ControlledJob> jobs) {
        for (ControlledJob job : jobs) {
            addJob(job);
        }
    }

    private List<ControlledJob> jobsIn(ControlledJob.State wanted) {
        List<ControlledJob> jobs = new ArrayList<>();
        for (ControlledJob job : unfinished) {
            if (job.getJobState() == wanted) {
                jobs.add(job);
            }
        }
        return jobs;
    }

    public List<ControlledJob> getWaitingJobList() {
        return jobsIn(ControlledJob.State.WAITING);
    }

    public List<ControlledJob> getReadyJobsList() {
        return jobsIn(ControlledJob.State.READY);
    }

    public List<ControlledJob> getRunningJobList() {
        return jobsIn(ControlledJob.State.RUNNING);
    }

    public List<ControlledJob> getSuccessfulJobList() {
        return new ArrayList<>(successful);
    }

    public List<ControlledJob> getFailedJobList() {
        return new ArrayList<>(failed);
    }

    public ThreadState getThreadState() {
        return state;
    }

    public void stop() {
        state = ThreadState.STOPPED;
    }

    public void suspend() {
        state = state == ThreadState.RUNNING ? ThreadState.SUSPENDED : state;
    }

    public void resume() {
        state = state == ThreadState.SUSPENDED ? ThreadState.RUNNING : state;
    }

    /** Also starts the jobs that were added after run had returned. */
    public boolean allFinished() {
        Thread.yield();
        advance();
        return unfinished.isEmpty();
    }

    public void run() {
        state = ThreadState.RUNNING;
        advance();
    }

    private void advance() {
        if (advancing) {
            return;
        }
        advancing = true;
        for (int i = 0; i < unfinished.size() && state == ThreadState.RUNNING; i++) {
            ControlledJob job = unfinished.get(i);
            job.advance();
            if (job.isCompleted()) {
                (job.getJobState() == ControlledJob.State.SUCCESS ? successful : failed).add(job);
                unfinished.remove(i);
                i = -1;
            }
        }
        advancing = false;
    }
}
