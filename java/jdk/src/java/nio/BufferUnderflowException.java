package java.nio;

/** A buffer holds too little to read. */
public class BufferUnderflowException extends RuntimeException {}
