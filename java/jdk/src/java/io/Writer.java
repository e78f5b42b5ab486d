package java.io;

/** A sink of characters. */
public abstract class Writer implements Appendable, Closeable, Flushable {
    protected Object lock;

    protected Writer() {
        lock = this;
    }

    protected Writer(Object lock) {
        this.lock = Streams.checkNotNull(lock, null);
    }

    public abstract void write(char[] buffer, int off, int len) throws IOException;

    public abstract void flush() throws IOException;

    public abstract void close() throws IOException;

    public void write(int c) throws IOException {
        write(new char[] {(char) c}, 0, 1);
    }

    public void write(char[] buffer) throws IOException {
        write(buffer, 0, buffer.length);
    }

    public void write(String s) throws IOException {
        write(s, 0, s.length());
    }

    public void write(String s, int off, int len) throws IOException {
        char[] buffer = new char[len];
        s.getChars(off, off + len, buffer, 0);
        write(buffer, 0, len);
    }

    public Writer append(CharSequence s) throws IOException {
        write(String.valueOf(s));
        return this;
    }

    public Writer append(CharSequence s, int start, int end) throws IOException {
        write(String.valueOf(s).substring(start, end));
        return this;
    }

    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }
}
