package org.apache.hadoop.mapreduce;

/** A job's place in a cluster's queue. Jobs run here as they are submitted. */
public enum JobPriority { VERY_HIGH, HIGH, NORMAL, LOW, VERY_LOW }
