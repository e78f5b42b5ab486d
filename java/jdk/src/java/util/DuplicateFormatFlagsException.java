package java.util;

/** A format specifier repeats a flag. */
public class DuplicateFormatFlagsException extends IllegalFormatException {
    DuplicateFormatFlagsException(String message) {
        super(message);
    }
}
