package org.apache.hadoop.mapred;

/** A job's place in a cluster's queue. */
public enum JobPriority { VERY_HIGH, HIGH, NORMAL, LOW, VERY_LOW }
