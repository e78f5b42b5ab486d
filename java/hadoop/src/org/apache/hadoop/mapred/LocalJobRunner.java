package org.apache.hadoop.mapred;

import org.apache.hadoop.mapreduce.JobContext;

/** The local runner's settings. Whatever they say, tasks run one at a time. */
public class LocalJobRunner {
    public static final String LOCAL_MAX_MAPS = "mapreduce.local.map.tasks.maximum";
    public static final String LOCAL_MAX_REDUCES = "mapreduce.local.reduce.tasks.maximum";

    private LocalJobRunner() {}

    public static int getLocalMaxRunningMaps(JobContext job) {
        return job.getConfiguration().getInt(LOCAL_MAX_MAPS, 1);
    }

    public static void setLocalMaxRunningMaps(JobContext job, int tasks) {
        job.getConfiguration().setInt(LOCAL_MAX_MAPS, tasks);
    }

    public static int getLocalMaxRunningReduces(JobContext job) {
        return job.getConfiguration().getInt(LOCAL_MAX_REDUCES, 1);
    }

    public static void setLocalMaxRunningReduces(JobContext job, int tasks) {
        job.getConfiguration().setInt(LOCAL_MAX_REDUCES, tasks);
    }
}
