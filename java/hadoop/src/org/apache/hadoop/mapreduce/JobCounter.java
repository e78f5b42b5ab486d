package org.apache.hadoop.mapreduce;

/** The counters that a cluster keeps of a job. The local runner leaves them at 0. */
public enum JobCounter {
    NUM_FAILED_MAPS, NUM_FAILED_REDUCES, NUM_KILLED_MAPS, NUM_KILLED_REDUCES, TOTAL_LAUNCHED_MAPS,
    TOTAL_LAUNCHED_REDUCES, OTHER_LOCAL_MAPS, DATA_LOCAL_MAPS, RACK_LOCAL_MAPS, SLOTS_MILLIS_MAPS,
    SLOTS_MILLIS_REDUCES, MILLIS_MAPS, MILLIS_REDUCES
}
