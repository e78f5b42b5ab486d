package org.apache.hadoop.mapred;

/** The local runner, as a cluster of one node. */
public class ClusterStatus {
    ClusterStatus() {}

    public int getTaskTrackers() {
        return 1;
    }

    public int getMaxMapTasks() {
        return 1;
    }

    public int getMaxReduceTasks() {
        return 1;
    }
}
