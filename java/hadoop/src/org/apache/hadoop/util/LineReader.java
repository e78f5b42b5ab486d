package org.apache.hadoop.util;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/** Reads a stream line by line into a Text. */
public class LineReader implements java.io.Closeable {
    private final InputStream in;

    public LineReader(InputStream in) {
        this(in, (byte[]) null);
    }

    public LineReader(InputStream in, int bufferSize) {
        this(in);
    }

    public LineReader(InputStream in, Configuration conf) throws IOException {
        this(in);
    }

    public LineReader(InputStream in, int bufferSize, byte[] delimiter) {
        this(in, delimiter);
    }

    public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException {
        this(in, delimiter);
    }

    public LineReader(InputStream in, byte[] delimiter) {
        this.in = in;
        start(in, delimiter);
    }

    public int readLine(Text line, int maxLength) throws IOException {
        int size = readLine(line);
        if (line.getLength() > maxLength) {
            line.set(line.getBytes(), 0, maxLength);
        }
        return size;
    }

    /** Reads to the end of the line even past maxBytes, which Hadoop takes only as a hint. */
    public int readLine(Text line, int maxLength, int maxBytes) throws IOException {
        return readLine(line, maxLength);
    }

    public void close() throws IOException {
        in.close();
    }
}
