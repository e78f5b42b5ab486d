package java.lang;

/** Reflection cannot make an instance of the class. */
public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}
