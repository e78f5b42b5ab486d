package java.lang.management;

/** Describes the running program. */
public interface RuntimeMXBean {
    /** Returns "pid@host". */
    String getName();
}
