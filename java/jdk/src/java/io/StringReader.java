package java.io;

/** Reads the characters of a string. */
public class StringReader extends Reader {
    private String text;
    private int next;
    private int mark;

    public StringReader(String text) {
        this.text = Streams.checkNotNull(text, null);
    }

    public int read() throws IOException {
        Streams.checkOpen(text);
        return next < text.length() ? text.charAt(next++) : -1;
    }

    public int read(char[] buffer, int off, int len) throws IOException {
        Streams.checkOpen(text);
        Streams.checkRange(buffer.length, off, len);
        int n = Math.min(len, text.length() - next);
        text.getChars(next, next + n, buffer, off);
        next += n;
        return n == 0 && len > 0 ? -1 : n;
    }

    public boolean ready() throws IOException {
        Streams.checkOpen(text);
        return true;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) throws IOException {
        Streams.checkOpen(text);
        mark = next;
    }

    public void reset() throws IOException {
        Streams.checkOpen(text);
        next = mark;
    }

    public void close() {
        text = null;
    }
}
