package java.util;

/** A flag does not suit its conversion. */
public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    FormatFlagsConversionMismatchException(String message) {
        super(message);
    }
}
