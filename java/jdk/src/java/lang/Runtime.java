package java.lang;

import java.util.ArrayList;
import java.util.List;

/** The running machine. Its figures are fixed, so that runs repeat. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();
    private static List<Thread> hooks;

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        System.exit(status);
    }

    public int availableProcessors() {
        return 1;
    }

    public long totalMemory() {
        return maxMemory();
    }

    public long freeMemory() {
        return maxMemory();
    }

    public void gc() {}

    public void runFinalization() {}

    public void addShutdownHook(Thread hook) {
        if (hooks == null) {
            hooks = new ArrayList<Thread>();
        }
        if (hooks.contains(hook)) {
            throw new IllegalArgumentException("Hook previously registered");
        }
        hooks.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return hooks != null && hooks.remove(hook);
    }

    private static void runShutdownHooks() throws InterruptedException {
        List<Thread> toRun = hooks;
        hooks = null;
        if (toRun == null) {
            return;
        }
        for (Thread hook : toRun) {
            hook.start();
        }
        for (Thread hook : toRun) {
            hook.join();
        }
    }
}
