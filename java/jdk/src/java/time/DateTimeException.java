package java.time;

/** A date or time is invalid. */
public class DateTimeException extends RuntimeException {
    public DateTimeException() {}

    public DateTimeException(String message) {
        super(message);
    }

    public DateTimeException(String message, Throwable cause) {
        super(message, cause);
    }

    public DateTimeException(Throwable cause) {
        super(cause);
    }
}
