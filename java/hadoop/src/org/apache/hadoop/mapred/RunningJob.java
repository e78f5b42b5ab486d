package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** A job that has been submitted, and so has ended. */
public interface RunningJob {
    Configuration getConfiguration();

    JobID getID();

    String getJobID();

    String getJobName();

    float mapProgress() throws IOException;

    float reduceProgress() throws IOException;

    boolean isComplete() throws IOException;

    boolean isSuccessful() throws IOException;

    void waitForCompletion() throws IOException;

    void killJob() throws IOException;

    Counters getCounters() throws IOException;

    int getJobState() throws IOException;

    String getFailureInfo() throws IOException;

    String getTrackingURL();
}
