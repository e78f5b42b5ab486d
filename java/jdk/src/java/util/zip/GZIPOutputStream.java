package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a gzip stream. It unpacks as Java's does, but its bytes differ. */
public class GZIPOutputStream extends FilterOutputStream {
    private boolean finished;

    public GZIPOutputStream(OutputStream out) throws IOException {
        super(out);
        start(out);
    }

    public GZIPOutputStream(OutputStream out, int size) throws IOException {
        this(out);
    }

    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    public void write(byte[] b, int off, int len) throws IOException {
        if (finished) {
            throw new IOException("write beyond end of stream");
        }
        deflate(b, off, len);
    }

    public void finish() throws IOException {
        if (!finished) {
            finished = true;
            end();
        }
    }

    public void close() throws IOException {
        finish();
        out.close();
    }
}
