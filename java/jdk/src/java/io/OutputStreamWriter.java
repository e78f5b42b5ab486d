package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Encodes characters into a stream. Up to 8 KB wait in it until it is flushed or closed. */
public class OutputStreamWriter extends Writer {
    private OutputStream out;
    private final CharsetEncoder encoder;
    private final byte[] buffer = new byte[Streams.BUFFER_SIZE];
    private int count;

    public OutputStreamWriter(OutputStream out) {
        this(out, Charset.defaultCharset());
    }

    public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
        this(out, Charset.forEncoding(charsetName));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(out, Streams.checkNotNull(charset, "charset").newReplacingEncoder());
    }

    public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
        super(out);
        this.out = out;
        this.encoder = encoder.reset();
    }

    public String getEncoding() {
        return out == null ? null : encoder.charset().historicalName();
    }

    private void drain() throws IOException {
        Streams.checkOpen(out);
        if (count > 0) {
            out.write(buffer, 0, count);
            count = 0;
        }
    }

    private void put(byte[] bytes) throws IOException {
        Streams.checkOpen(out);
        int done = 0;
        while (done < bytes.length) {
            if (count == buffer.length) {
                drain();
            }
            int n = Math.min(bytes.length - done, buffer.length - count);
            System.arraycopy(bytes, done, buffer, count, n);
            done += n;
            count += n;
        }
    }

    public void write(char[] chars, int off, int len) throws IOException {
        Streams.checkRange(chars.length, off, len);
        put(encoder.feed(new String(chars, off, len), false));
    }

    public void write(String s, int off, int len) throws IOException {
        put(encoder.feed(s.substring(off, off + len), false));
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        if (out == null) {
            return;
        }
        put(encoder.feed("", true));
        drain();
        out.close();
        out = null;
    }
}
