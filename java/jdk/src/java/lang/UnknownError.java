package java.lang;

/** Something serious and unknown happened. */
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}

    public UnknownError(String message) {
        super(message);
    }
}
