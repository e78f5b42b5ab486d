package java.nio.file;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** The name of a file, as a list of names. */
public final class Path implements Comparable<Path>, Iterable<Path> {
    private final File file;

    Path(String path) {
        file = new File(path);
    }

    private static Path of(boolean absolute, List<String> names) {
        return new Path((absolute ? "/" : "") + String.join("/", names));
    }

    private List<String> names() {
        return Arrays.asList(toString().equals("/") ? new String[0] : toString().substring(isAbsolute() ? 1 : 0).split("/"));
    }

    public File toFile() {
        return file;
    }

    public URI toUri() {
        return URI.create("file://" + file.toURI().getRawPath());
    }

    public boolean isAbsolute() {
        return file.isAbsolute();
    }

    public Path toAbsolutePath() {
        return new Path(file.getAbsolutePath());
    }

    public Path getRoot() {
        return isAbsolute() ? new Path("/") : null;
    }

    public Path getFileName() {
        return getNameCount() == 0 ? null : new Path(file.getName());
    }

    public Path getParent() {
        return file.getParent() == null ? null : new Path(file.getParent());
    }

    public int getNameCount() {
        return names().size();
    }

    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    public Path subpath(int start, int end) {
        if (start < 0 || end <= start || end > getNameCount()) {
            throw new IllegalArgumentException();
        }
        return of(false, names().subList(start, end));
    }

    public boolean startsWith(Path other) {
        return other.getNameCount() == 0 ? isAbsolute() : (this + "/").startsWith(other + "/");
    }

    public boolean startsWith(String other) {
        return startsWith(new Path(other));
    }

    public boolean endsWith(Path other) {
        return equals(other) || toString().endsWith("/" + other);
    }

    public boolean endsWith(String other) {
        return endsWith(new Path(other));
    }

    public Path resolve(Path other) {
        return other.isAbsolute() ? other : Paths.get(toString(), other.toString());
    }

    public Path resolve(String other) {
        return resolve(new Path(other));
    }

    public Path resolveSibling(Path other) {
        return getParent() == null ? other : getParent().resolve(other);
    }

    public Path resolveSibling(String other) {
        return resolveSibling(new Path(other));
    }

    public Path normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : names()) {
            int last = kept.size() - 1;
            if (name.equals("..") && last >= 0 && !kept.get(last).equals("..")) {
                kept.remove(last);
            } else if (!name.equals(".") && !(name.equals("..") && isAbsolute())) {
                kept.add(name);
            }
        }
        return of(isAbsolute(), kept);
    }

    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) {
            throw new IllegalArgumentException("'other' is different type of Path");
        }
        if (toString().isEmpty()) {
            return other;
        }
        List<String> from = names();
        List<String> to = other.names();
        int common = 0;
        while (common < from.size() && common < to.size() && from.get(common).equals(to.get(common))) {
            common++;
        }
        List<String> way = new ArrayList<>(to.subList(common, to.size()));
        for (int i = common; i < from.size(); i++) {
            way.add(0, "..");
        }
        return of(false, way);
    }

    public Iterator<Path> iterator() {
        List<Path> parts = new ArrayList<>();
        for (String name : names()) {
            parts.add(new Path(name));
        }
        return parts.iterator();
    }

    public int compareTo(Path other) {
        return file.compareTo(other.file);
    }

    public boolean equals(Object other) {
        return other instanceof Path && file.equals(((Path) other).file);
    }

    public int hashCode() {
        return toString().hashCode();
    }

    public String toString() {
        return file.getPath();
    }
}
