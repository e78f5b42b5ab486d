package java.nio.charset;

/** A charset's name is unknown. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String message) {
        super(message);
    }
}
