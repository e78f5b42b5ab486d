package java.io;

/** Holds bytes back until its buffer is full or flushed. */
public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) {
        this(out, Streams.BUFFER_SIZE);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        buf = new byte[Streams.checkBufferSize(size)];
    }

    private void drain() throws IOException {
        if (count > 0) {
            out.write(buf, 0, count);
            count = 0;
        }
    }

    public void write(int b) throws IOException {
        if (count == buf.length) {
            drain();
        }
        buf[count++] = (byte) b;
    }

    public void write(byte[] b, int off, int len) throws IOException {
        if (len > buf.length - count) {
            drain();
        }
        if (len >= buf.length) {
            out.write(b, off, len);
            return;
        }
        System.arraycopy(b, off, buf, count, len);
        count += len;
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }
}
