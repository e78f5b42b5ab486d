package java.lang;

/** An action without a result. */
@FunctionalInterface
public interface Runnable {
    void run();
}
