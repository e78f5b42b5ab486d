package org.apache.hadoop.mapreduce;

/** A task's name, such as task_local123_0001_m_000002. */
public class TaskID extends ID {
    private static final String LETTERS = "mrsct";
    private final JobID job;
    private final TaskType type;

    public TaskID() {
        this(new JobID(), TaskType.REDUCE, 0);
    }

    public TaskID(JobID job, TaskType type, int id) {
        super(id);
        this.job = job;
        this.type = type;
    }

    public static TaskID forName(String name) throws IllegalArgumentException {
        return name == null ? null : of(parse(name, "Task", 5));
    }

    static TaskID of(String[] parts) {
        return new TaskID(JobID.of(parts), TaskType.values()[LETTERS.indexOf(parts[3])], Integer.parseInt(parts[4]));
    }

    public static char getRepresentingCharacter(TaskType type) {
        return LETTERS.charAt(type.ordinal());
    }

    public JobID getJobID() {
        return job;
    }

    public TaskType getTaskType() {
        return type;
    }

    public boolean isMap() {
        return type == TaskType.MAP;
    }

    public String toString() {
        return "task" + job.toString().substring("job".length()) + "_" + getRepresentingCharacter(type) + "_"
                + padded(6);
    }
}
