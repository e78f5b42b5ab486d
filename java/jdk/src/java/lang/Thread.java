package java.lang;

/** A thread. Threads take turns, the same way in every run. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static int unnamedCount;
    private static long lastId;
    private static UncaughtExceptionHandler defaultHandler;

    private Runnable target;
    private String name;
    private long id;
    private int priority = NORM_PRIORITY;
    private boolean daemon;
    private UncaughtExceptionHandler handler;
    private ClassLoader contextClassLoader;
    ThreadLocal.Entry locals;

    public enum State {
        NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED
    }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable target) {
        this(target, "Thread-" + unnamedCount++);
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable target, String name) {
        Thread parent = currentThread();
        this.target = target;
        setName(name);
        id = ++lastId;
        priority = parent.priority;
        daemon = parent.daemon;
        locals = ThreadLocal.inherit(parent.locals);
    }

    /** Makes the main thread's object. */
    private Thread(long id) {
        name = "main";
        this.id = lastId = id;
    }

    public void run() {
        if (target != null) {
            target.run();
        }
    }

    /** What a started thread does. */
    private void runToEnd() {
        try {
            run();
        } catch (Throwable thrown) {
            reportUncaught(thrown);
        } finally {
            synchronized (this) {
                notifyAll();
            }
        }
    }

    private static void reportUncaught(Throwable thrown) {
        Thread thread = currentThread();
        UncaughtExceptionHandler handler = thread.handler == null ? defaultHandler : thread.handler;
        if (handler != null) {
            handler.uncaughtException(thread, thrown);
            return;
        }
        System.err.print("Exception in thread \"" + thread.name + "\" ");
        thrown.printStackTrace(System.err);
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(nanos > 0 ? millis + 1 : millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(nanos >= 500000 || nanos > 0 && millis == 0 ? millis + 1 : millis);
    }

    public State getState() {
        return State.valueOf(stateName());
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        this.name = name;
    }

    public long getId() {
        return id;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean on) {
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        daemon = on;
    }

    public ClassLoader getContextClassLoader() {
        return contextClassLoader == null ? ClassLoader.getSystemClassLoader() : contextClassLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler;
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public String toString() {
        return "Thread[" + name + "," + priority + "," + (stateName().equals("TERMINATED") ? "" : "main") + "]";
    }
}
