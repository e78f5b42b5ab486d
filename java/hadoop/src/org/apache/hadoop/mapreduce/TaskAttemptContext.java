package org.apache.hadoop.mapreduce;

import mrplay.internal.Engine;
import org.apache.hadoop.util.Progressable;

/** What a task knows of itself. Tasks run one at a time, so its counters are those of the one that runs. */
public interface TaskAttemptContext extends JobContext, Progressable {
    default TaskAttemptID getTaskAttemptID() {
        String name = getConfiguration().get(TASK_ATTEMPT_ID);
        return name == null ? new TaskAttemptID() : TaskAttemptID.forName(name);
    }

    default void setStatus(String status) {
        Engine.setStatus(status);
    }

    default String getStatus() {
        return Engine.getStatus();
    }

    default float getProgress() {
        return Engine.getProgress();
    }

    /** No task is ever timed out, so there is nobody to tell. */
    default void progress() {}

    default Counter getCounter(Enum<?> name) {
        return Engine.counter(name);
    }

    default Counter getCounter(String group, String name) {
        return Engine.counter(group, name);
    }
}
