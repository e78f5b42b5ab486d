package java.util.concurrent.locks;

import java.io.Serializable;

/** A lock that its holder may take again. */
public class ReentrantLock implements Lock, Serializable {
    private Thread owner;
    private int holds;

    public ReentrantLock() {}

    public synchronized void lock() {
        boolean interrupted = false;
        while (!tryLock()) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public boolean tryLock() {
        if (isLocked() && !isHeldByCurrentThread()) {
            return false;
        }
        owner = Thread.currentThread();
        holds++;
        return true;
    }

    public synchronized void unlock() {
        if (!isHeldByCurrentThread()) {
            throw new IllegalMonitorStateException();
        }
        holds--;
        notifyAll();
    }

    public boolean isLocked() {
        return holds > 0;
    }

    public boolean isHeldByCurrentThread() {
        return holds > 0 && owner == Thread.currentThread();
    }
}
