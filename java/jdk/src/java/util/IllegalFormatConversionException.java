package java.util;

/** An argument does not suit its conversion. */
public class IllegalFormatConversionException extends IllegalFormatException {
    IllegalFormatConversionException(String message) {
        super(message);
    }
}
