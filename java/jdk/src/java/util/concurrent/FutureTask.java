package java.util.concurrent;

import java.util.Objects;

/** A task that runs once and keeps its outcome. */
public class FutureTask<V> implements Runnable, Future<V> {
    private final Callable<V> task;
    private Thread runner;
    private boolean done;
    private boolean cancelled;
    private V result;
    private Throwable failure;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
    }

    public FutureTask(Runnable task, V result) {
        this.task =
                () -> {
                    task.run();
                    return result;
                };
    }

    public void run() {
        if (done || runner != null) {
            return;
        }
        runner = Thread.currentThread();
        try {
            result = task.call();
        } catch (Throwable e) {
            failure = e;
        }
        finish();
    }

    public boolean cancel(boolean interrupt) {
        if (done) {
            return false;
        }
        cancelled = true;
        if (interrupt && runner != null) {
            runner.interrupt();
        }
        finish();
        return true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public boolean isDone() {
        return done;
    }

    public V get() throws InterruptedException, ExecutionException {
        join();
        if (cancelled) {
            throw new CancellationException();
        }
        if (failure != null) {
            throw new ExecutionException(failure);
        }
        return result;
    }

    public synchronized V get(long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!unit.await(this, timeout, () -> done)) {
            throw new TimeoutException();
        }
        return get();
    }

    synchronized void join() throws InterruptedException {
        while (!done) {
            wait();
        }
    }

    private synchronized void finish() {
        done = true;
        notifyAll();
    }
}
