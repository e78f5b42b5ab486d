package org.apache.commons.io;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Reads, writes and copies whole streams. */
public class IOUtils {
    public static final String LINE_SEPARATOR = "\n";

    public static void closeQuietly(Closeable c) {
        try {
            if (c != null) {
                c.close();
            }
        } catch (IOException ignored) { // Quietly.
        }
    }

    public static int copy(InputStream in, OutputStream out) throws IOException {
        return (int) copyLarge(in, out);
    }

    public static long copyLarge(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[4096];
        long total = 0;
        for (int n = in.read(buffer); n != -1; n = in.read(buffer)) {
            out.write(buffer, 0, n);
            total += n;
        }
        return total;
    }

    public static int copy(Reader in, Writer out) throws IOException {
        char[] buffer = new char[4096];
        int total = 0;
        for (int n = in.read(buffer); n != -1; n = in.read(buffer)) {
            out.write(buffer, 0, n);
            total += n;
        }
        return total;
    }

    public static void copy(InputStream in, Writer out) throws IOException {
        out.write(toString(in));
    }

    public static void copy(InputStream in, Writer out, String encoding) throws IOException {
        out.write(toString(in, encoding));
    }

    public static void copy(InputStream in, Writer out, Charset charset) throws IOException {
        out.write(toString(in, charset));
    }

    public static byte[] toByteArray(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        copy(in, out);
        return out.toByteArray();
    }

    public static void readFully(InputStream in, byte[] buffer) throws IOException {
        readFully(in, buffer, 0, buffer.length);
    }

    public static void readFully(InputStream in, byte[] buffer, int offset, int length)
            throws IOException {
        for (int done = 0; done < length; ) {
            int n = in.read(buffer, offset + done, length - done);
            if (n < 0) {
                throw new EOFException("Length to read: " + length + " actual: " + done);
            }
            done += n;
        }
    }

    public static String toString(InputStream in) throws IOException {
        return toString(in, charset(null));
    }

    public static String toString(InputStream in, String encoding) throws IOException {
        return toString(in, charset(encoding));
    }

    public static String toString(InputStream in, Charset charset) throws IOException {
        return new String(toByteArray(in), charset);
    }

    public static String toString(Reader in) throws IOException {
        StringWriter out = new StringWriter();
        copy(in, out);
        return out.toString();
    }

    public static List<String> readLines(InputStream in) throws IOException {
        return readLines(in, charset(null));
    }

    public static List<String> readLines(InputStream in, String encoding) throws IOException {
        return readLines(in, charset(encoding));
    }

    public static List<String> readLines(InputStream in, Charset charset) throws IOException {
        return readLines(new InputStreamReader(in, charset));
    }

    public static List<String> readLines(Reader in) throws IOException {
        BufferedReader reader = new BufferedReader(in);
        List<String> lines = new ArrayList<String>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            lines.add(line);
        }
        return lines;
    }

    public static InputStream toInputStream(String s) {
        return toInputStream(s, charset(null));
    }

    public static InputStream toInputStream(String s, String encoding) throws IOException {
        return toInputStream(s, charset(encoding));
    }

    public static InputStream toInputStream(String s, Charset charset) {
        return new ByteArrayInputStream(s.getBytes(charset));
    }

    public static void write(byte[] data, OutputStream out) throws IOException {
        if (data != null) {
            out.write(data);
        }
    }

    public static void write(String s, OutputStream out) throws IOException {
        write(s, out, charset(null));
    }

    public static void write(String s, OutputStream out, String encoding) throws IOException {
        write(s, out, charset(encoding));
    }

    public static void write(String s, OutputStream out, Charset charset) throws IOException {
        if (s != null) {
            out.write(s.getBytes(charset));
        }
    }

    static Charset charset(String encoding) {
        return encoding == null ? Charset.defaultCharset() : Charset.forName(encoding);
    }
}
