package java.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;

/** Reads several streams in a row, and closes each at its end. */
public class SequenceInputStream extends InputStream {
    private final Enumeration<? extends InputStream> rest;
    private InputStream in;

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        rest = streams;
        in = rest.hasMoreElements() ? rest.nextElement() : null;
    }

    public SequenceInputStream(InputStream first, InputStream second) {
        this(Collections.enumeration(Arrays.asList(first, second)));
    }

    private void moveOn() throws IOException {
        in.close();
        in = rest.hasMoreElements() ? rest.nextElement() : null;
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] b, int off, int len) throws IOException {
        for (; in != null; moveOn()) {
            int count = len == 0 ? 0 : in.read(b, off, len);
            if (count >= 0) {
                return count;
            }
        }
        return -1;
    }

    public int available() throws IOException {
        return in == null ? 0 : in.available();
    }

    public void close() throws IOException {
        while (in != null) {
            moveOn();
        }
    }
}
