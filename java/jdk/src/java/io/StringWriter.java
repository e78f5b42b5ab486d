package java.io;

/** Collects characters in a StringBuffer. */
public class StringWriter extends Writer {
    private final StringBuffer buffer;

    public StringWriter() {
        this(16);
    }

    public StringWriter(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative buffer size");
        }
        buffer = new StringBuffer(size);
    }

    public void write(int c) {
        buffer.append((char) c);
    }

    public void write(char[] chars, int off, int len) {
        Streams.checkRange(chars.length, off, len);
        buffer.append(chars, off, len);
    }

    public void write(String s) {
        buffer.append(s);
    }

    public void write(String s, int off, int len) {
        buffer.append(s.substring(off, off + len));
    }

    public StringWriter append(CharSequence s) {
        write(String.valueOf(s));
        return this;
    }

    public StringWriter append(CharSequence s, int start, int end) {
        return append(String.valueOf(s).substring(start, end));
    }

    public StringWriter append(char c) {
        write(c);
        return this;
    }

    public StringBuffer getBuffer() {
        return buffer;
    }

    public String toString() {
        return buffer.toString();
    }

    public void flush() {}

    public void close() throws IOException {}
}
