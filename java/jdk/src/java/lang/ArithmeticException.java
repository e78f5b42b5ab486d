package java.lang;

/** Division by zero, or an overflow that was asked to fail. */
public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {}

    public ArithmeticException(String message) {
        super(message);
    }
}
