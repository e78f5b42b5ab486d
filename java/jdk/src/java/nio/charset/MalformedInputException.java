package java.nio.charset;

/** Input is not legal in its charset. */
public class MalformedInputException extends CharacterCodingException {
    MalformedInputException(String message) {
        super(message);
    }
}
