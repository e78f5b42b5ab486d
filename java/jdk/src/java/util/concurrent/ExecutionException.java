package java.util.concurrent;

/** A task threw; what it threw is the cause. */
public class ExecutionException extends Exception {
    public ExecutionException() {}

    public ExecutionException(String message) {
        super(message);
    }

    public ExecutionException(Throwable cause) {
        super(cause);
    }

    public ExecutionException(String message, Throwable cause) {
        super(message, cause);
    }
}
