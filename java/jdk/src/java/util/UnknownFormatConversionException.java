package java.util;

/** A format string has an unknown conversion. */
public class UnknownFormatConversionException extends IllegalFormatException {
    UnknownFormatConversionException(String message) {
        super(message);
    }
}
