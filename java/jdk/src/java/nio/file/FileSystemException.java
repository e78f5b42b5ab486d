package java.nio.file;

/** An operation on a file failed. The message names the file. */
public class FileSystemException extends java.io.IOException {
    public FileSystemException(String message) {
        super(message);
    }
}
