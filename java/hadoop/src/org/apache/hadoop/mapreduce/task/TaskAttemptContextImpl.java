package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/** A task's context without input or output. */
public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
    private final TaskAttemptID id;

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID id) {
        super(conf, null);
        this.id = id;
    }

    public TaskAttemptID getTaskAttemptID() {
        return id != null ? id : TaskAttemptContext.super.getTaskAttemptID();
    }
}
