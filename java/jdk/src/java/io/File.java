package java.io;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** The name of a file in the file system that Hadoop's classes see too. Names follow Unix's rules. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    private static final int MISSING = 0;
    private static final int FILE = 1;
    private static final int FOLDER = 2;

    private final String path;

    public File(String path) {
        while (path.contains("//")) {
            path = path.replace("//", "/");
        }
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent.concat("/").concat(child));
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI uri) {
        this(pathOf(uri));
    }

    private static String pathOf(URI uri) {
        String problem = !uri.isAbsolute() ? "is not absolute"
                : uri.isOpaque() ? "is not hierarchical"
                : !uri.getScheme().equalsIgnoreCase("file") ? "scheme is not \"file\""
                : uri.getAuthority() != null ? "has an authority component"
                : uri.getFragment() != null ? "has a fragment component"
                : uri.getQuery() != null ? "has a query component" : null;
        if (problem != null) {
            throw new IllegalArgumentException("URI " + problem);
        }
        return uri.getPath();
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string too short");
        }
        if (folder == null) {
            folder = new File("/tmp");
            folder.mkdirs();
        }
        File file = new File(folder, prefix + (long) (Math.random() * Long.MAX_VALUE) + (suffix == null ? ".tmp" : suffix));
        file.createNewFile();
        return file;
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        String parent = getParent();
        return parent == null ? null : new File(parent);
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public File getAbsoluteFile() {
        // A drive or a scheme stays in front, where the host looks for it.
        return isAbsolute() || path.matches("[A-Za-z]+:[/\\\\].*") ? this : new File(workingDirectory(), path);
    }

    public String getAbsolutePath() {
        return getAbsoluteFile().path;
    }

    public File getCanonicalFile() throws IOException {
        return getAbsoluteFile().toPath().normalize().toFile();
    }

    public String getCanonicalPath() throws IOException {
        return getCanonicalFile().path;
    }

    public Path toPath() {
        return Paths.get(path);
    }

    public URI toURI() {
        String absolute = getAbsolutePath();
        try {
            return new URI("file", null, isDirectory() && !absolute.endsWith("/") ? absolute + "/" : absolute, null);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public boolean exists() {
        return kind(path) != MISSING;
    }

    public boolean isFile() {
        return kind(path) == FILE;
    }

    public boolean isDirectory() {
        return kind(path) == FOLDER;
    }

    public boolean isHidden() {
        return getName().startsWith(".");
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return exists();
    }

    public long length() {
        return size(path);
    }

    public long lastModified() {
        return modified(path);
    }

    public boolean createNewFile() throws IOException {
        if (exists()) {
            return false;
        }
        try {
            new FileOutputStream(this).close();
        } catch (FileNotFoundException e) {
            throw new IOException(e.reason());
        }
        return true;
    }

    public boolean mkdir() {
        return !exists() && makeFolder(path);
    }

    public boolean mkdirs() {
        return !exists() && makeFolders(path);
    }

    public boolean delete() {
        return remove(path);
    }

    public void deleteOnExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::delete));
    }

    public boolean renameTo(File target) {
        return rename(path, target.path);
    }

    public String[] list() {
        return children(path);
    }

    public String[] list(FilenameFilter filter) {
        File[] files = listFiles(filter);
        if (files == null) {
            return null;
        }
        String[] names = new String[files.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = files[i].getName();
        }
        return names;
    }

    public File[] listFiles() {
        return listFiles((FileFilter) null);
    }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        if (names == null) {
            return null;
        }
        List<File> files = new ArrayList<>();
        for (String name : names) {
            File file = new File(this, name);
            if (filter == null || filter.accept(file)) {
                files.add(file);
            }
        }
        return files.toArray(new File[0]);
    }

    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    public boolean equals(Object other) {
        return other instanceof File && path.equals(((File) other).path);
    }

    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    public String toString() {
        return path;
    }
}
