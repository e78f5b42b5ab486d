package java.nio.charset;

/** A character is missing from a charset. */
public class UnmappableCharacterException extends CharacterCodingException {
    UnmappableCharacterException(String message) {
        super(message);
    }
}
