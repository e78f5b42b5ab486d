package java.security;

/** An algorithm was asked for by an unknown name. */
public class NoSuchAlgorithmException extends GeneralSecurityException {
    public NoSuchAlgorithmException() {}

    public NoSuchAlgorithmException(String message) {
        super(message);
    }

    public NoSuchAlgorithmException(Throwable cause) {
        super(cause);
    }

    public NoSuchAlgorithmException(String message, Throwable cause) {
        super(message, cause);
    }
}
