package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Turns characters into bytes, a whole buffer at a time. */
public class CharsetEncoder extends Coder {
    CharsetEncoder(Charset charset, boolean strict) {
        super(charset, strict);
    }

    public CharsetEncoder onMalformedInput(CodingErrorAction action) {
        setAction(true, action.ordinal());
        return this;
    }

    public CharsetEncoder onUnmappableCharacter(CodingErrorAction action) {
        setAction(false, action.ordinal());
        return this;
    }

    public CharsetEncoder reset() {
        restart();
        return this;
    }

    public ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
        String text = in.toString();
        in.position(in.limit());
        return ByteBuffer.wrap(reset().feed(text, true));
    }

    public boolean canEncode(char c) {
        return canEncode(String.valueOf(c));
    }

    public boolean canEncode(CharSequence text) {
        try {
            charset().newEncoder().feed(text.toString(), true);
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
