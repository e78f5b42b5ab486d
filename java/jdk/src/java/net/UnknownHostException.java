package java.net;

/** A host's name is unknown. */
public class UnknownHostException extends java.io.IOException {
    public UnknownHostException() {}

    public UnknownHostException(String message) {
        super(message);
    }
}
