package java.nio.charset;

/** Bytes could not be decoded, or characters encoded. */
public class CharacterCodingException extends java.io.IOException {
    public CharacterCodingException() {}

    public CharacterCodingException(String message) {
        super(message);
    }
}
