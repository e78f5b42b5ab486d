package java.security;

/** A method was given an invalid parameter. */
public class InvalidParameterException extends IllegalArgumentException {
    public InvalidParameterException() {}

    public InvalidParameterException(String message) {
        super(message);
    }
}
