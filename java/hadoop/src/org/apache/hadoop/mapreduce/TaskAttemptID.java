package org.apache.hadoop.mapreduce;

/** An attempt's name, such as attempt_local123_0001_m_000002_0. */
public class TaskAttemptID extends ID {
    private final TaskID task;

    public TaskAttemptID() {
        this(new TaskID(), 0);
    }

    public TaskAttemptID(TaskID task, int id) {
        super(id);
        this.task = task;
    }

    public TaskAttemptID(String tracker, int job, TaskType type, int task, int id) {
        this(new TaskID(new JobID(tracker, job), type, task), id);
    }

    public static TaskAttemptID forName(String name) throws IllegalArgumentException {
        if (name == null) {
            return null;
        }
        String[] parts = parse(name, "Attempt", 6);
        return new TaskAttemptID(TaskID.of(parts), Integer.parseInt(parts[5]));
    }

    public JobID getJobID() {
        return task.getJobID();
    }

    public TaskID getTaskID() {
        return task;
    }

    public TaskType getTaskType() {
        return task.getTaskType();
    }

    public boolean isMap() {
        return task.isMap();
    }

    public String toString() {
        return "attempt" + task.toString().substring("task".length()) + "_" + id;
    }
}
