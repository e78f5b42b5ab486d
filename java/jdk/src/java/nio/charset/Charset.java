package java.nio.charset;

import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** A mapping between characters and bytes. The members that are not public serve String and java.io. */
public class Charset implements Comparable<Charset> {
    private Charset() {}

    public static Charset defaultCharset() {
        return find("UTF-8");
    }

    private static Charset findChecked(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        Charset charset = find(name);
        if (charset == null && !name.matches("[A-Za-z0-9][A-Za-z0-9+:_.-]*")) {
            throw new IllegalCharsetNameException(name);
        }
        return charset;
    }

    public static boolean isSupported(String name) {
        return findChecked(name) != null;
    }

    public static Charset forName(String name) {
        Charset charset = findChecked(name);
        if (charset == null) {
            throw new UnsupportedCharsetException(name);
        }
        return charset;
    }

    /** As forName, with the exception that String and java.io throw. */
    static Charset forEncoding(String name) throws UnsupportedEncodingException {
        Charset charset = find(name);
        if (charset == null) {
            throw new UnsupportedEncodingException(name);
        }
        return charset;
    }

    public String displayName() {
        return name();
    }

    public boolean canEncode() {
        return true;
    }

    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this, true);
    }

    public CharsetEncoder newEncoder() {
        return new CharsetEncoder(this, true);
    }

    CharsetDecoder newReplacingDecoder() {
        return new CharsetDecoder(this, false);
    }

    CharsetEncoder newReplacingEncoder() {
        return new CharsetEncoder(this, false);
    }

    public CharBuffer decode(ByteBuffer in) {
        byte[] bytes = new byte[in.remaining()];
        in.get(bytes);
        return CharBuffer.wrap(decodeBytes(bytes, 0, bytes.length));
    }

    public ByteBuffer encode(String text) {
        return ByteBuffer.wrap(encodeString(text));
    }

    public ByteBuffer encode(CharBuffer in) {
        String text = in.toString();
        in.position(in.limit());
        return encode(text);
    }

    public int compareTo(Charset other) {
        return name().compareToIgnoreCase(other.name());
    }

    public int hashCode() {
        return name().hashCode();
    }

    public String toString() {
        return name();
    }
}
