package java.io;

/** Reads a file's bytes. */
public class FileInputStream extends InputStream {
    public FileInputStream(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        open(file.getPath());
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return readBytes(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] b, int off, int len) throws IOException {
        Streams.checkRange(b.length, off, len);
        return len == 0 ? 0 : readBytes(b, off, len);
    }
}
