package java.io;

/** Writes a file as UTF-8. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String name) throws IOException {
        super(new FileOutputStream(name));
    }

    public FileWriter(String name, boolean append) throws IOException {
        super(new FileOutputStream(name, append));
    }

    public FileWriter(File file) throws IOException {
        super(new FileOutputStream(file));
    }

    public FileWriter(File file, boolean append) throws IOException {
        super(new FileOutputStream(file, append));
    }
}
