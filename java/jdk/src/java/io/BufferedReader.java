package java.io;

import java.util.stream.Stream;

/** Reads ahead in blocks, and splits lines at \n, \r or \r\n. */
public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;
    private static final int INVALIDATED = -2;

    private Reader in;
    private char[] buffer;
    private int pos;
    private int count;
    private int mark = UNMARKED;
    private int markLimit;
    /** Whether the last line ended in \r, so that a \n that follows is part of its end. */
    boolean afterReturn;
    private boolean markedAfterReturn;

    public BufferedReader(Reader in) {
        this(in, Streams.BUFFER_SIZE);
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        this.in = in;
        buffer = new char[Streams.checkBufferSize(size)];
    }

    /** Reads another block, keeping what follows the mark; returns false at the end. */
    private boolean refill() throws IOException {
        if (mark >= 0 && count - mark >= markLimit) {
            mark = INVALIDATED;
        }
        int kept = 0;
        if (mark >= 0) {
            kept = count - mark;
            char[] next = kept == buffer.length ? new char[kept * 2] : buffer;
            System.arraycopy(buffer, mark, next, 0, kept);
            buffer = next;
            mark = 0;
        }
        pos = kept;
        count = kept;
        int n;
        do {
            n = in.read(buffer, kept, buffer.length - kept);
        } while (n == 0);
        count += Math.max(n, 0);
        return n > 0;
    }

    /** Makes a character ready; returns false at the end. */
    private boolean fill() throws IOException {
        Streams.checkOpen(in);
        if (pos >= count && !refill()) {
            return false;
        }
        if (afterReturn) {
            afterReturn = false;
            if (buffer[pos] == '\n') {
                pos++;
                return fill();
            }
        }
        return true;
    }

    public int read() throws IOException {
        return fill() ? buffer[pos++] : -1;
    }

    public int read(char[] chars, int off, int len) throws IOException {
        Streams.checkOpen(in);
        Streams.checkRange(chars.length, off, len);
        int done = 0;
        while (done < len && fill()) {
            int n = Math.min(len - done, count - pos);
            System.arraycopy(buffer, pos, chars, off + done, n);
            pos += n;
            done += n;
        }
        return done == 0 && len > 0 ? -1 : done;
    }

    public String readLine() throws IOException {
        StringBuilder head = null;
        while (fill()) {
            int start = pos;
            int end = lineEnd(buffer, start, count);
            if (end < count) {
                afterReturn = buffer[end] == '\r';
                pos = end + 1;
                if (head == null) {
                    return new String(buffer, start, end - start);
                }
                return head.append(buffer, start, end - start).toString();
            }
            if (head == null) {
                head = new StringBuilder();
            }
            head.append(buffer, start, end - start);
            pos = end;
        }
        return head == null ? null : head.toString();
    }

    public boolean ready() throws IOException {
        Streams.checkOpen(in);
        return (pos < count || in.ready()) && (!afterReturn || fill());
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        Streams.checkOpen(in);
        markLimit = limit;
        mark = pos;
        markedAfterReturn = afterReturn;
    }

    public void reset() throws IOException {
        Streams.checkOpen(in);
        if (mark < 0) {
            throw new IOException(mark == INVALIDATED ? "Mark invalid" : "Stream not marked");
        }
        pos = mark;
        afterReturn = markedAfterReturn;
    }

    public Stream<String> lines() {
        return Lines.of(this);
    }

    public void close() throws IOException {
        Reader source = in;
        in = null;
        if (source != null) {
            source.close();
        }
    }
}
