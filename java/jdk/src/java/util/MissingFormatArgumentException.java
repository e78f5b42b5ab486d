package java.util;

/** A format specifier has no argument. */
public class MissingFormatArgumentException extends IllegalFormatException {
    MissingFormatArgumentException(String message) {
        super(message);
    }
}
