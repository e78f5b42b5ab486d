package java.io;

/** Reads primitive values from a stream. No method is final, so that a buffer in memory can read faster. */
public class DataInputStream extends FilterInputStream implements DataInput {
    /** The byte that readLine found after a lone carriage return is put back through this. */
    private PushbackInputStream pushback;

    public DataInputStream(InputStream in) {
        super(in);
    }

    public void readFully(byte[] b) throws IOException {
        readFully(b, 0, b.length);
    }

    public void readFully(byte[] b, int off, int len) throws IOException {
        if (len < 0) {
            throw new IndexOutOfBoundsException();
        }
        int done = 0;
        while (done < len) {
            int n = in.read(b, off + done, len - done);
            if (n < 0) {
                throw new EOFException();
            }
            done += n;
        }
    }

    public int skipBytes(int n) throws IOException {
        int done = 0;
        while (done < n) {
            int skipped = (int) in.skip(n - done);
            if (skipped <= 0) {
                break;
            }
            done += skipped;
        }
        return done;
    }

    private long readBigEndian(int size) throws IOException {
        long value = 0;
        for (int i = 0; i < size; i++) {
            int b = in.read();
            if (b < 0) {
                throw new EOFException();
            }
            value = value << 8 | b;
        }
        return value;
    }

    public boolean readBoolean() throws IOException {
        return readBigEndian(1) != 0;
    }

    public byte readByte() throws IOException {
        return (byte) readBigEndian(1);
    }

    public int readUnsignedByte() throws IOException {
        return (int) readBigEndian(1);
    }

    public short readShort() throws IOException {
        return (short) readBigEndian(2);
    }

    public int readUnsignedShort() throws IOException {
        return (int) readBigEndian(2);
    }

    public char readChar() throws IOException {
        return (char) readBigEndian(2);
    }

    public int readInt() throws IOException {
        return (int) readBigEndian(4);
    }

    public long readLong() throws IOException {
        return readBigEndian(8);
    }

    public float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public String readLine() throws IOException {
        int c = in.read();
        if (c < 0) {
            return null;
        }
        StringBuilder line = new StringBuilder();
        while (c >= 0 && c != '\n' && c != '\r') {
            line.append((char) c);
            c = in.read();
        }
        if (c == '\r') {
            c = in.read();
            if (c >= 0 && c != '\n') {
                if (in != pushback) {
                    pushback = new PushbackInputStream(in);
                    in = pushback;
                }
                pushback.unread(c);
            }
        }
        return line.toString();
    }

    public String readUTF() throws IOException {
        return readUTF(this);
    }

    public static String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes, 0, bytes.length);
        return decodeUTF(bytes);
    }
}
