package java.util;

/** The top of an empty stack was asked for. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
