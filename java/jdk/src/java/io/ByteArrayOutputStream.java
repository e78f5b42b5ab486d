package java.io;

/** Collects bytes in a growing array. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        buf = new byte[size];
    }

    private byte[] copy(int length) {
        byte[] copy = new byte[length];
        System.arraycopy(buf, 0, copy, 0, count);
        return copy;
    }

    public void write(int b) {
        if (count == buf.length) {
            buf = copy(Math.max(count * 2, 1));
        }
        buf[count++] = (byte) b;
    }

    public void write(byte[] b, int off, int len) {
        Streams.checkRange(b.length, off, len);
        if (len > buf.length - count) {
            buf = copy(Math.max(buf.length * 2, count + len));
        }
        System.arraycopy(b, off, buf, count, len);
        count += len;
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public void reset() {
        count = 0;
    }

    public byte[] toByteArray() {
        return copy(count);
    }

    public int size() {
        return count;
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(String charsetName) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charsetName);
    }
}
