package java.io;

/** Lets bytes be put back, to be read again. */
public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) {
        this(in, 1);
    }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("size <= 0");
        }
        buf = new byte[size];
        pos = size;
    }

    public int read() throws IOException {
        return pos < buf.length ? buf[pos++] & 0xff : in.read();
    }

    public int read(byte[] b, int off, int len) throws IOException {
        Streams.checkRange(b.length, off, len);
        int held = Math.min(len, buf.length - pos);
        System.arraycopy(buf, pos, b, off, held);
        pos += held;
        int more = held == len ? 0 : in.read(b, off + held, len - held);
        return held == 0 ? more : held + Math.max(more, 0);
    }

    public void unread(int b) throws IOException {
        unread(new byte[] {(byte) b});
    }

    public void unread(byte[] b) throws IOException {
        unread(b, 0, b.length);
    }

    public void unread(byte[] b, int off, int len) throws IOException {
        if (len > pos) {
            throw new IOException("Push back buffer is full");
        }
        pos -= len;
        System.arraycopy(b, off, buf, pos, len);
    }

    public int available() throws IOException {
        return buf.length - pos + in.available();
    }

    public long skip(long n) throws IOException {
        int held = (int) Math.max(0, Math.min(n, buf.length - pos));
        pos += held;
        return n > held ? held + in.skip(n - held) : held;
    }

    public boolean markSupported() {
        return false;
    }
}
