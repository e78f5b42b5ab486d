package org.apache.hadoop.mapreduce;

/** A job's name, such as job_local123_0001. */
public class JobID extends ID {
    private final String tracker;

    public JobID() {
        this("", 0);
    }

    public JobID(String tracker, int id) {
        super(id);
        this.tracker = tracker;
    }

    public static JobID forName(String name) throws IllegalArgumentException {
        return name == null ? null : of(parse(name, "Job", 3));
    }

    static JobID of(String[] parts) {
        return new JobID(parts[1], Integer.parseInt(parts[2]));
    }

    public String getJtIdentifier() {
        return tracker;
    }

    public String toString() {
        return "job_" + tracker + "_" + padded(4);
    }
}
