package java.util.concurrent.locks;

/** A lock that is taken and released by calls. */
public interface Lock {
    void lock();

    boolean tryLock();

    void unlock();
}
