package java.io;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    public abstract int read() throws IOException;

    public int read(byte[] b) throws IOException {
        return read(b, 0, b.length);
    }

    public int read(byte[] b, int off, int len) throws IOException {
        Streams.checkRange(b.length, off, len);
        for (int i = 0; i < len; i++) {
            int c = read();
            if (c < 0) {
                return i == 0 ? -1 : i;
            }
            b[off + i] = (byte) c;
        }
        return len;
    }

    public long skip(long n) throws IOException {
        byte[] scratch = new byte[2048];
        long done = 0;
        while (done < n) {
            int count = read(scratch, 0, (int) Math.min(scratch.length, n - done));
            if (count < 0) {
                break;
            }
            done += count;
        }
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }
}
