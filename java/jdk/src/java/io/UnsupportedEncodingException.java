package java.io;

/** A charset's name is unknown. */
public class UnsupportedEncodingException extends IOException {
    public UnsupportedEncodingException() {}

    public UnsupportedEncodingException(String message) {
        super(message);
    }
}
