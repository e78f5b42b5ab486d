package org.apache.hadoop.mapred.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

/** Runs jobs of the old API as those that they wait for succeed. */
public class JobControl extends org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl {
    public JobControl(String name) {
        super(name);
    }

    static ArrayList<Job> old(List<ControlledJob> jobs) {
        return new ArrayList<Job>((List) jobs);
    }

    public void addJobs(Collection<Job> jobs) {
        jobs.forEach(this::addJob);
    }

    public ArrayList<Job> getWaitingJobs() {
        return old(getWaitingJobList());
    }

    public ArrayList<Job> getReadyJobs() {
        return old(getReadyJobsList());
    }

    public ArrayList<Job> getRunningJobs() {
        return old(getRunningJobList());
    }

    public ArrayList<Job> getSuccessfulJobs() {
        return old(getSuccessfulJobList());
    }

    public ArrayList<Job> getFailedJobs() {
        return old(getFailedJobList());
    }

    public int getState() {
        return getThreadState().ordinal();
    }
}
