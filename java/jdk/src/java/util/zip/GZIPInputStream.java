package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads a gzip stream, or several in a row. */
public class GZIPInputStream extends FilterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    private boolean ended;

    public GZIPInputStream(InputStream in) throws IOException {
        super(in);
        start(in);
    }

    public GZIPInputStream(InputStream in, int size) throws IOException {
        this(in);
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] b, int off, int len) throws IOException {
        if (in == null) {
            throw new IOException("Stream closed");
        }
        int count = ended ? -1 : inflate(b, off, len);
        ended = count < 0;
        return count;
    }

    public long skip(long n) throws IOException {
        long done = 0;
        while (done < n && read() >= 0) {
            done++;
        }
        return done;
    }

    public int available() throws IOException {
        return ended ? 0 : 1;
    }

    public boolean markSupported() {
        return false;
    }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        if (source != null) {
            source.close();
        }
    }
}
