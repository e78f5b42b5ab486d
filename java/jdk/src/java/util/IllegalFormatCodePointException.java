package java.util;

/** A number given to %c is no character. */
public class IllegalFormatCodePointException extends IllegalFormatException {
    IllegalFormatCodePointException(String message) {
        super(message);
    }
}
