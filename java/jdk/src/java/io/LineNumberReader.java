package java.io;

/** A BufferedReader that counts lines, and reads each line end as \n. */
public class LineNumberReader extends BufferedReader {
    private int lineNumber;
    private int markedLineNumber;

    public LineNumberReader(Reader in) {
        super(in);
    }

    public LineNumberReader(Reader in, int size) {
        super(in, size);
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public void setLineNumber(int lineNumber) {
        this.lineNumber = lineNumber;
    }

    public int read() throws IOException {
        int c = super.read();
        if (c != '\r' && c != '\n') {
            return c;
        }
        afterReturn = c == '\r';
        lineNumber++;
        return '\n';
    }

    public int read(char[] chars, int off, int len) throws IOException {
        int n = super.read(chars, off, len);
        for (int i = off; i < off + n; i++) {
            if (chars[i] == '\r' || chars[i] == '\n' && (i == off || chars[i - 1] != '\r')) {
                lineNumber++;
            }
        }
        return n;
    }

    public String readLine() throws IOException {
        String line = super.readLine();
        if (line != null) {
            lineNumber++;
        }
        return line;
    }

    public void mark(int limit) throws IOException {
        super.mark(limit);
        markedLineNumber = lineNumber;
    }

    public void reset() throws IOException {
        super.reset();
        lineNumber = markedLineNumber;
    }
}
