package java.io;

/** A string does not fit, or is not in, modified UTF-8. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) {
        super(message);
    }
}
