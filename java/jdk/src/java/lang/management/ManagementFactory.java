package java.lang.management;

/** Gives the program a process id, by which jobs show where a task runs. */
public class ManagementFactory {
    private ManagementFactory() {}

    public static RuntimeMXBean getRuntimeMXBean() {
        return () -> "1@localhost";
    }
}
