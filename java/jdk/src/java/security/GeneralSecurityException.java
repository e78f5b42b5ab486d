package java.security;

/** The base of the checked security exceptions. */
public class GeneralSecurityException extends Exception {
    public GeneralSecurityException() {}

    public GeneralSecurityException(String message) {
        super(message);
    }

    public GeneralSecurityException(Throwable cause) {
        super(cause);
    }

    public GeneralSecurityException(String message, Throwable cause) {
        super(message, cause);
    }
}
