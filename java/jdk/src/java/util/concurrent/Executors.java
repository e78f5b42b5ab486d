package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Makes thread pools. A pool's thread ends when there is no work, so none keeps the run alive. */
public class Executors {
    private static int pools;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int threads) {
        return newFixedThreadPool(threads, null);
    }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        if (threads <= 0) {
            throw new IllegalArgumentException();
        }
        return new Pool(threads, factory);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return newFixedThreadPool(1);
    }

    public static ExecutorService newCachedThreadPool() {
        return newFixedThreadPool(Integer.MAX_VALUE);
    }

    private static final class Pool implements ExecutorService {
        private final String name = "pool-" + ++pools + "-thread-";
        private final int limit;
        private final ThreadFactory factory;
        private final ArrayDeque<Runnable> tasks = new ArrayDeque<Runnable>();
        private final List<Thread> workers = new ArrayList<Thread>();
        private int started;
        private boolean shutdown;

        Pool(int limit, ThreadFactory factory) {
            this.limit = limit;
            this.factory = factory;
        }

        public void execute(Runnable task) {
            if (shutdown) {
                throw new RejectedExecutionException("Task " + task + " rejected from " + this);
            }
            tasks.add(task);
            hire();
        }

        public synchronized void shutdown() {
            shutdown = true;
            notifyAll();
        }

        public List<Runnable> shutdownNow() {
            List<Runnable> unstarted = new ArrayList<Runnable>(tasks);
            tasks.clear();
            for (Thread worker : workers) {
                worker.interrupt();
            }
            shutdown();
            return unstarted;
        }

        public boolean isShutdown() {
            return shutdown;
        }

        public boolean isTerminated() {
            return shutdown && workers.isEmpty();
        }

        public synchronized boolean awaitTermination(long timeout, TimeUnit unit)
                throws InterruptedException {
            return unit.await(this, timeout, () -> isTerminated());
        }

        private void hire() {
            if (workers.size() < limit && !tasks.isEmpty()) {
                Runnable first = tasks.poll();
                Runnable body = () -> work(first);
                Thread worker =
                        factory != null
                                ? factory.newThread(body)
                                : new Thread(body, name + (started++ % limit + 1));
                workers.add(worker);
                worker.start();
            }
        }

        private void work(Runnable first) {
            try {
                for (Runnable task = first; task != null; task = tasks.poll()) {
                    task.run();
                    Thread.interrupted(); // A cancelled task's interrupt must not reach the next.
                }
            } finally {
                retire();
            }
        }

        private synchronized void retire() {
            workers.remove(Thread.currentThread());
            hire();
            notifyAll();
        }
    }
}
