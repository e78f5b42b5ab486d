package java.nio.file;

/** A folder is not empty. */
public class DirectoryNotEmptyException extends FileSystemException {
    public DirectoryNotEmptyException(String message) {
        super(message);
    }
}
