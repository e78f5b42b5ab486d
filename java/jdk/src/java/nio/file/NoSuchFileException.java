package java.nio.file;

/** A file does not exist. */
public class NoSuchFileException extends FileSystemException {
    public NoSuchFileException(String message) {
        super(message);
    }
}
