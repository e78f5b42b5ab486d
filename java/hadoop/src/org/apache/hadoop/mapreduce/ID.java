package org.apache.hadoop.mapreduce;

/** A number that names a job, a task or an attempt. */
public abstract class ID implements Comparable<ID> {
    protected int id;

    public ID(int id) {
        this.id = id;
    }

    public int getId() {
        return id;
    }

    public int compareTo(ID other) {
        return toString().compareTo(other.toString());
    }

    public boolean equals(Object other) {
        return other instanceof ID && compareTo((ID) other) == 0;
    }

    public int hashCode() {
        return id;
    }

    String padded(int width) {
        String digits = Integer.toString(id);
        return "000000".substring(0, Math.max(0, width - digits.length())) + digits;
    }

    /** Cuts a name such as "task_local1_0001_m_000000" into its parts. */
    static String[] parse(String name, String kind, int count) {
        String[] parts = name.split("_");
        if (parts.length != count || !parts[0].equalsIgnoreCase(kind)) {
            throw new IllegalArgumentException(kind + "Id string : " + name + " is not properly formed");
        }
        return parts;
    }
}
