package java.nio.charset;

/** A charset's name is malformed. */
public class IllegalCharsetNameException extends IllegalArgumentException {
    public IllegalCharsetNameException(String message) {
        super(message);
    }
}
