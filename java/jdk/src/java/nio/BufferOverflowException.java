package java.nio;

/** A buffer has too little room to write. */
public class BufferOverflowException extends RuntimeException {}
