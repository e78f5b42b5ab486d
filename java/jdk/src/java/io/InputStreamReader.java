package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Decodes a stream's bytes into characters. */
public class InputStreamReader extends Reader {
    private InputStream in;
    private final CharsetDecoder decoder;
    private final byte[] bytes = new byte[Streams.BUFFER_SIZE];
    private String decoded = "";
    private int pos;

    public InputStreamReader(InputStream in) {
        this(in, Charset.defaultCharset());
    }

    public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
        this(in, Charset.forEncoding(charsetName));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(in, Streams.checkNotNull(charset, "charset").newReplacingDecoder());
    }

    public InputStreamReader(InputStream in, CharsetDecoder decoder) {
        super(in);
        this.in = in;
        this.decoder = decoder.reset();
    }

    public String getEncoding() {
        return in == null ? null : decoder.charset().historicalName();
    }

    /** Makes a character ready; returns false at the end. */
    private boolean fill() throws IOException {
        Streams.checkOpen(in);
        while (pos == decoded.length()) {
            int n = in.read(bytes, 0, bytes.length);
            if (n == 0) {
                throw new IOException("Underlying input stream returned zero bytes");
            }
            decoded = decoder.feed(bytes, 0, Math.max(n, 0), n < 0);
            pos = 0;
            if (n < 0) {
                break;
            }
        }
        return pos < decoded.length();
    }

    public int read() throws IOException {
        return fill() ? decoded.charAt(pos++) : -1;
    }

    public int read(char[] chars, int off, int len) throws IOException {
        Streams.checkRange(chars.length, off, len);
        int done = 0;
        while (done < len && (done == 0 || ready()) && fill()) {
            int n = Math.min(len - done, decoded.length() - pos);
            decoded.getChars(pos, pos + n, chars, off + done);
            pos += n;
            done += n;
        }
        return done == 0 && len > 0 ? -1 : done;
    }

    public boolean ready() throws IOException {
        Streams.checkOpen(in);
        return pos < decoded.length() || in.available() > 0;
    }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        if (source != null) {
            source.close();
        }
    }
}
