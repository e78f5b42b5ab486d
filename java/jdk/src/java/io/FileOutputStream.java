package java.io;

/** Writes a file's bytes at once. */
public class FileOutputStream extends OutputStream {
    public FileOutputStream(String name) throws FileNotFoundException {
        this(new File(name), false);
    }

    public FileOutputStream(String name, boolean append) throws FileNotFoundException {
        this(new File(name), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        open(file.getPath(), append);
    }

    public void write(int b) throws IOException {
        writeBytes(new byte[] {(byte) b}, 0, 1);
    }

    public void write(byte[] b, int off, int len) throws IOException {
        Streams.checkRange(b.length, off, len);
        writeBytes(b, off, len);
    }
}
