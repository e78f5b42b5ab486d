package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Turns bytes into characters, a whole buffer at a time. */
public class CharsetDecoder extends Coder {
    CharsetDecoder(Charset charset, boolean strict) {
        super(charset, strict);
    }

    public CharsetDecoder onMalformedInput(CodingErrorAction action) {
        setAction(true, action.ordinal());
        return this;
    }

    public CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
        setAction(false, action.ordinal());
        return this;
    }

    public CharsetDecoder reset() {
        restart();
        return this;
    }

    public CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
        byte[] bytes = new byte[in.remaining()];
        in.get(bytes);
        return CharBuffer.wrap(reset().feed(bytes, 0, bytes.length, true));
    }
}
