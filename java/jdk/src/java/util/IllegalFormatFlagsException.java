package java.util;

/** Flags contradict each other. */
public class IllegalFormatFlagsException extends IllegalFormatException {
    IllegalFormatFlagsException(String message) {
        super(message);
    }
}
