package java.nio.file;

/** A file exists already. */
public class FileAlreadyExistsException extends FileSystemException {
    public FileAlreadyExistsException(String message) {
        super(message);
    }
}
