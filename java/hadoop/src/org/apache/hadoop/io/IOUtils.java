package org.apache.hadoop.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;

/** Copies, fills and closes streams. */
public class IOUtils {
    public static void copyBytes(InputStream in, OutputStream out, int bufferSize) throws IOException {
        byte[] buffer = new byte[bufferSize];
        for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
            out.write(buffer, 0, n);
        }
    }

    public static void copyBytes(InputStream in, OutputStream out, int bufferSize, boolean close) throws IOException {
        try {
            copyBytes(in, out, bufferSize);
        } finally {
            closeIf(close, in, out);
        }
    }

    public static void copyBytes(InputStream in, OutputStream out, Configuration conf) throws IOException {
        copyBytes(in, out, conf, true);
    }

    public static void copyBytes(InputStream in, OutputStream out, Configuration conf, boolean close)
            throws IOException {
        copyBytes(in, out, conf.getInt("io.file.buffer.size", 4096), close);
    }

    public static void copyBytes(InputStream in, OutputStream out, long count, boolean close) throws IOException {
        byte[] buffer = new byte[4096];
        try {
            while (count > 0) {
                int n = in.read(buffer, 0, (int) Math.min(count, buffer.length));
                if (n < 0) {
                    break;
                }
                out.write(buffer, 0, n);
                count -= n;
            }
        } finally {
            closeIf(close, in, out);
        }
    }

    private static void closeIf(boolean close, InputStream in, OutputStream out) throws IOException {
        if (close) {
            out.close();
            in.close();
        }
    }

    public static void readFully(InputStream in, byte[] buffer, int off, int len) throws IOException {
        while (len > 0) {
            int n = in.read(buffer, off, len);
            if (n < 0) {
                throw new IOException("Premature EOF from inputStream");
            }
            off += n;
            len -= n;
        }
    }

    public static void skipFully(InputStream in, long len) throws IOException {
        for (long left = len; left > 0;) {
            long n = in.skip(left);
            if (n == 0 && in.read() < 0) {
                throw new EOFException("Premature EOF from inputStream after skipping " + (len - left) + " byte(s).");
            }
            left -= Math.max(n, 1);
        }
    }

    public static void closeStream(java.io.Closeable stream) {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (Throwable ignored) {
            // Hadoop only logs it, at a level that is off.
        }
    }

    public static void cleanup(org.apache.commons.logging.Log log, java.io.Closeable... streams) {
        for (java.io.Closeable stream : streams) {
            closeStream(stream);
        }
    }

    /** Drops what it is given. */
    public static class NullOutputStream extends OutputStream {
        public void write(int b) throws IOException {}

        public void write(byte[] b, int off, int len) throws IOException {}
    }
}
