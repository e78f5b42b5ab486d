import java.util.ArrayDeque;
import java.util.Queue;

public class Threads {
    static volatile boolean finished;
    static int count;

    static synchronized void increment() {
        int before = count;
        Thread.yield();
        count = before + 1;
    }

    static Thread start(Runnable task) {
        Thread thread = new Thread(task);
        thread.start();
        return thread;
    }

    static void polling() throws InterruptedException {
        Thread worker = start(() -> finished = true);
        while (!finished) {
            // Spins without sleeping.
        }
        worker.join();
        System.out.println(worker.getName() + " " + worker.getState() + " " + Thread.currentThread());
    }

    static void locking() throws InterruptedException {
        Runnable task = () -> {
            for (int i = 0; i < 100; i++) {
                increment();
            }
        };
        Thread first = start(task);
        start(task).join();
        first.join();
        System.out.println(count);
    }

    static void handingOver() throws InterruptedException {
        Queue<Integer> queue = new ArrayDeque<>();
        start(() -> {
            for (int i = 1; i <= 3; i++) {
                synchronized (queue) {
                    queue.add(i);
                    queue.notifyAll();
                }
            }
        });
        for (int i = 0; i < 3; i++) {
            synchronized (queue) {
                while (queue.isEmpty()) {
                    queue.wait();
                }
                System.out.println(queue.remove());
            }
        }
        try {
            queue.notify();
        } catch (IllegalMonitorStateException e) {
            System.out.println(e);
        }
    }

    static void interrupting() throws InterruptedException {
        ThreadLocal<String> own = ThreadLocal.withInitial(() -> "initial");
        ThreadLocal<String> inherited = new InheritableThreadLocal<>();
        own.set("main's");
        inherited.set("inherited");
        Thread sleeper = start(() -> {
            try {
                Thread.sleep(60_000);
            } catch (InterruptedException e) {
                System.out.println(e + " " + own.get() + " " + inherited.get());
            }
        });
        long before = System.currentTimeMillis();
        Thread.sleep(200);
        System.out.println((System.currentTimeMillis() - before >= 200) + " " + sleeper.getState());
        sleeper.interrupt();
        sleeper.join();
        own.remove();
        System.out.println(own.get());
    }

    public static void main(String[] args) throws InterruptedException {
        polling();
        locking();
        handingOver();
        interrupting();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.println("handled " + thrown));
        start(() -> Integer.parseInt("x")).join();
        Thread daemon = new Thread(() -> {
            while (true) {
                Thread.yield();
            }
        });
        daemon.setDaemon(true);
        daemon.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread main = Thread.currentThread();
        start(() -> {
            try {
                main.join();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            System.out.println("after " + main.getName());
        });
    }
}
