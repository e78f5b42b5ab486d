package java.io;

/** Writes primitive values to a stream. No method is final, so that a buffer in memory can write faster. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    private void count(int n) {
        written = written + n < 0 ? Integer.MAX_VALUE : written + n;
    }

    private void writeBigEndian(long value, int size) throws IOException {
        for (int shift = 8 * size - 8; shift >= 0; shift -= 8) {
            out.write((int) (value >>> shift) & 0xff);
        }
        count(size);
    }

    public void write(int b) throws IOException {
        out.write(b);
        count(1);
    }

    public void write(byte[] b, int off, int len) throws IOException {
        out.write(b, off, len);
        count(len);
    }

    public void writeBoolean(boolean v) throws IOException {
        writeBigEndian(v ? 1 : 0, 1);
    }

    public void writeByte(int v) throws IOException {
        writeBigEndian(v, 1);
    }

    public void writeShort(int v) throws IOException {
        writeBigEndian(v, 2);
    }

    public void writeChar(int v) throws IOException {
        writeBigEndian(v, 2);
    }

    public void writeInt(int v) throws IOException {
        writeBigEndian(v, 4);
    }

    public void writeLong(long v) throws IOException {
        writeBigEndian(v, 8);
    }

    public void writeFloat(float v) throws IOException {
        writeInt(Float.floatToIntBits(v));
    }

    public void writeDouble(double v) throws IOException {
        writeLong(Double.doubleToLongBits(v));
    }

    public void writeBytes(String s) throws IOException {
        byte[] bytes = lowBytes(s);
        out.write(bytes, 0, bytes.length);
        count(bytes.length);
    }

    public void writeChars(String s) throws IOException {
        for (int i = 0; i < s.length(); i++) {
            writeBigEndian(s.charAt(i), 2);
        }
    }

    public void writeUTF(String s) throws IOException {
        byte[] bytes = encodeUTF(s);
        write(bytes, 0, bytes.length);
    }

    public int size() {
        return written;
    }
}
