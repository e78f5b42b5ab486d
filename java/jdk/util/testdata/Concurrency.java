import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;

/** Executors, queues and atomics, in ways whose results do not depend on scheduling. */
public class Concurrency {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        AtomicInteger count = new AtomicInteger();
        ConcurrentMap<Integer, Integer> sums = new ConcurrentHashMap<>();
        CountDownLatch latch = new CountDownLatch(10);
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            int n = i;
            tasks.add(
                    () -> {
                        count.incrementAndGet();
                        sums.merge(n % 3, n, Integer::sum);
                        latch.countDown();
                        return n * n;
                    });
        }
        for (Future<Integer> f : pool.invokeAll(tasks)) {
            System.out.print(f.get() + " ");
        }
        latch.await();
        show(count, sums);
        try {
            pool.submit(() -> Integer.parseInt("x")).get();
        } catch (ExecutionException e) {
            show(e);
        }
        BlockingQueue<String> queue = new ArrayBlockingQueue<>(1);
        Future<String> taken = pool.submit(() -> queue.take() + queue.take());
        try {
            taken.get(5, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            show(e, queue.poll(1, TimeUnit.MILLISECONDS));
        }
        queue.put("a");
        queue.put("b");
        show(taken.get());
        pool.shutdown();
        show(pool.awaitTermination(1, TimeUnit.DAYS), pool.isTerminated());
        try {
            pool.execute(() -> {});
        } catch (RejectedExecutionException e) {
            show("rejected");
        }
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        Thread rival =
                new Thread(
                        () -> {
                            show(lock.tryLock());
                        });
        rival.start();
        rival.join();
        show(lock.tryLock(), lock.isLocked());
        AtomicLong big = new AtomicLong(5);
        AtomicReference<String> text = new AtomicReference<>("a");
        show(
                big.getAndAdd(2),
                big.compareAndSet(5, 0),
                big.accumulateAndGet(3, Math::min),
                text.getAndUpdate(s -> s + s),
                text,
                new AtomicBoolean().compareAndSet(false, true),
                TimeUnit.HOURS.toSeconds(2),
                TimeUnit.MILLISECONDS.toDays(-200000000),
                TimeUnit.DAYS.toNanos(1L << 40),
                ThreadLocalRandom.current().nextInt(7, 8));
    }
}
