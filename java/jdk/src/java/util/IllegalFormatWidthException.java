package java.util;

/** A conversion takes no width. */
public class IllegalFormatWidthException extends IllegalFormatException {
    IllegalFormatWidthException(String message) {
        super(message);
    }
}
