package java.io;

/** Holds characters back until its buffer is full or flushed. */
public class BufferedWriter extends Writer {
    private Writer out;
    private final char[] buffer;
    private int count;

    public BufferedWriter(Writer out) {
        this(out, Streams.BUFFER_SIZE);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        this.out = out;
        buffer = new char[Streams.checkBufferSize(size)];
    }

    private void drain() throws IOException {
        Streams.checkOpen(out);
        if (count > 0) {
            out.write(buffer, 0, count);
            count = 0;
        }
    }

    public void write(int c) throws IOException {
        Streams.checkOpen(out);
        if (count == buffer.length) {
            drain();
        }
        buffer[count++] = (char) c;
    }

    public void write(char[] chars, int off, int len) throws IOException {
        Streams.checkRange(chars.length, off, len);
        if (len >= buffer.length) {
            drain();
            out.write(chars, off, len);
        } else {
            write(new String(chars, off, len), 0, len);
        }
    }

    public void write(String s, int off, int len) throws IOException {
        Streams.checkOpen(out);
        int end = off + len;
        while (off < end) {
            int n = Math.min(buffer.length - count, end - off);
            s.getChars(off, off + n, buffer, count);
            off += n;
            count += n;
            if (count == buffer.length) {
                drain();
            }
        }
    }

    public void newLine() throws IOException {
        write("\n");
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        if (out == null) {
            return;
        }
        try (Writer sink = out) {
            drain();
        } finally {
            out = null;
        }
    }
}
