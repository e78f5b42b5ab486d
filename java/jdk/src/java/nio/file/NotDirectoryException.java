package java.nio.file;

/** A file is not a folder. */
public class NotDirectoryException extends FileSystemException {
    public NotDirectoryException(String message) {
        super(message);
    }
}
