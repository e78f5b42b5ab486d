package java.util.concurrent;

/** Holds threads until a count reaches zero. */
public class CountDownLatch {
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count < 0");
        }
        this.count = count;
    }

    public long getCount() {
        return count;
    }

    public synchronized void countDown() {
        count = Math.max(count - 1, 0);
        notifyAll();
    }

    public synchronized void await() throws InterruptedException {
        while (count > 0) {
            wait();
        }
    }

    public synchronized boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return unit.await(this, timeout, () -> count == 0);
    }
}
