package java.net;

/** A URL is malformed. */
public class MalformedURLException extends java.io.IOException {
    public MalformedURLException() {}

    public MalformedURLException(String message) {
        super(message);
    }
}
