package java.io;

/** A source or sink that holds something until it is closed. */
public interface Closeable extends AutoCloseable {
    void close() throws IOException;
}
