package org.apache.hadoop.mapreduce;

/** The kinds of task. */
public enum TaskType { MAP, REDUCE, JOB_SETUP, JOB_CLEANUP, TASK_CLEANUP }
