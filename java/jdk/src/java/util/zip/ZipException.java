package java.util.zip;

/** Compressed data is malformed. */
public class ZipException extends java.io.IOException {
    public ZipException() {}

    public ZipException(String message) {
        super(message);
    }
}
