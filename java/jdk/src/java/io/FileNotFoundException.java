package java.io;

/** A file could not be opened. */
public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}

    public FileNotFoundException(String message) {
        super(message);
    }

    /** Returns the cause that a stream's message ends in, such as "Is a directory". */
    String reason() {
        String message = getMessage();
        return message.substring(message.lastIndexOf('(') + 1, message.length() - 1);
    }
}
