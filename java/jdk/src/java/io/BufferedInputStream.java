package java.io;

/** Reads ahead in blocks, and can go back to a mark. */
public class BufferedInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, Streams.BUFFER_SIZE);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        buf = new byte[Streams.checkBufferSize(size)];
    }

    /** Makes a byte ready, keeping what follows the mark; returns false at the end. */
    private boolean fill() throws IOException {
        Streams.checkOpen(in);
        if (pos < count) {
            return true;
        }
        if (markpos >= 0 && count - markpos >= Math.max(marklimit, buf.length)) {
            markpos = -1;
        }
        int kept = 0;
        if (markpos >= 0) {
            kept = count - markpos;
            byte[] next = kept == buf.length ? new byte[kept * 2] : buf;
            System.arraycopy(buf, markpos, next, 0, kept);
            buf = next;
            markpos = 0;
        }
        pos = kept;
        count = kept;
        count += Math.max(0, in.read(buf, kept, buf.length - kept));
        return pos < count;
    }

    public int read() throws IOException {
        return pos < count || fill() ? buf[pos++] & 0xff : -1;
    }

    public int read(byte[] b, int off, int len) throws IOException {
        Streams.checkOpen(in);
        Streams.checkRange(b.length, off, len);
        int done = 0;
        while (done < len && fill()) {
            int n = Math.min(len - done, count - pos);
            System.arraycopy(buf, pos, b, off + done, n);
            pos += n;
            done += n;
        }
        return done == 0 && len > 0 ? -1 : done;
    }

    public long skip(long n) throws IOException {
        Streams.checkOpen(in);
        if (n <= 0) {
            return 0;
        }
        if (pos >= count && markpos < 0) {
            return in.skip(n);
        }
        int skipped = fill() ? (int) Math.min(n, count - pos) : 0;
        pos += skipped;
        return skipped;
    }

    public int available() throws IOException {
        Streams.checkOpen(in);
        return count - pos + in.available();
    }

    public void mark(int limit) {
        marklimit = limit;
        markpos = pos;
    }

    public void reset() throws IOException {
        Streams.checkOpen(in);
        if (markpos < 0) {
            throw new IOException("Resetting to invalid mark");
        }
        pos = markpos;
    }

    public boolean markSupported() {
        return true;
    }

    public void close() throws IOException {
        InputStream source = in;
        in = null;
        pos = count;
        if (source != null) {
            source.close();
        }
    }
}
