package org.apache.hadoop.fs;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import org.apache.hadoop.conf.Configuration;

/** The name of a file or folder. A name with a drive letter is read as Hadoop on Windows reads it. */
public class Path implements Comparable {
    public static final String SEPARATOR = "/";
    public static final char SEPARATOR_CHAR = '/';
    public static final String CUR_DIR = ".";
    public static final boolean WINDOWS = false;
    private String scheme;
    private String authority;
    private String path;
    private String fragment;

    public Path(String name) throws IllegalArgumentException {
        checkNotEmpty(name);
        if (hasDrive(name, 0)) {
            name = "/" + name;
        }
        int start = 0;
        int colon = name.indexOf(':');
        int slash = name.indexOf('/');
        if (colon >= 0 && (slash < 0 || colon < slash)) {
            scheme = name.substring(0, colon);
            start = colon + 1;
        }
        if (name.startsWith("//", start) && name.length() > start + 2) {
            int end = name.indexOf('/', start + 2);
            end = end < 0 ? name.length() : end;
            if (end == start + 2 || scheme == null || !hasDrive(name, start + 2)) {
                authority = name.substring(start + 2, end);
                start = end;
            }
        }
        initialize(scheme, authority, name.substring(start));
    }

    public Path(String scheme, String authority, String path) {
        checkNotEmpty(path);
        initialize(scheme, authority, hasDrive(path, 0) ? "/" + path : path);
    }

    public Path(URI uri) {
        scheme = uri.getScheme();
        authority = uri.getAuthority();
        path = withoutDots(uri.getPath());
        fragment = uri.getFragment();
    }

    public Path(String parent, String child) {
        this(new Path(parent), new Path(child));
    }

    public Path(Path parent, String child) {
        this(parent, new Path(child));
    }

    public Path(String parent, Path child) {
        this(new Path(parent), child);
    }

    public Path(Path parent, Path child) {
        if (child.scheme != null) {
            initialize(child.scheme, child.authority, child.path);
        } else if (child.authority != null || child.isAbsolute()) {
            initialize(parent.scheme, child.authority != null ? child.authority : parent.authority, child.path);
        } else {
            boolean bare = parent.path.isEmpty() && parent.authority == null;
            initialize(parent.scheme, parent.authority, bare ? child.path : parent.path + "/" + child.path);
        }
        fragment = child.fragment;
    }

    private static void checkNotEmpty(String name) {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException(
                    "Can not create a Path from " + (name == null ? "a null" : "an empty") + " string");
        }
    }

    /** Reports whether a drive such as "D:" stands at the index, alone or before a separator. */
    private static boolean hasDrive(String name, int at) {
        int end = at + 2;
        return end <= name.length() && name.charAt(at + 1) == ':' && Character.isLetter(name.charAt(at))
                && (end == name.length() || name.charAt(end) == '/' || name.charAt(end) == '\\');
    }

    private void initialize(String scheme, String authority, String path) {
        if (scheme != null && !path.isEmpty() && !path.startsWith("/")) {
            throw new IllegalArgumentException(
                    new URISyntaxException(scheme + ":" + path, "Relative path in absolute URI"));
        }
        path = withSingleSlashes(path);
        if (path.startsWith("/") && hasDrive(path, 1)) {
            path = withSingleSlashes(path.replace('\\', '/'));
        }
        if (path.length() > 1 && path.endsWith("/")) {
            path = path.substring(0, path.length() - 1);
        }
        this.scheme = scheme;
        this.authority = authority == null || authority.isEmpty() ? null : authority;
        this.path = withoutDots(path);
    }

    private static String withSingleSlashes(String path) {
        while (path.contains("//")) {
            path = path.replace("//", "/");
        }
        return path;
    }

    /** Drops each ".", and each ".." with the name before it. As in a URI, a final one leaves a slash. */
    private static String withoutDots(String path) {
        if (!path.startsWith(".") && !path.contains("/.")) {
            return path;
        }
        ArrayList<String> kept = new ArrayList<>();
        boolean dropped = false;
        for (String part : path.split("/")) {
            int last = kept.size() - 1;
            boolean up = part.equals("..") && last >= 0 && !kept.get(last).equals("..");
            dropped = up || part.equals(".");
            if (up) {
                kept.remove(last);
            } else if (!dropped && !part.isEmpty()) {
                kept.add(part);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", kept) + (dropped && !kept.isEmpty() ? "/" : "");
    }

    private Path with(String scheme, String authority, String path) {
        Path other = new Path("/");
        other.initialize(scheme, authority, path);
        return other;
    }

    public static Path getPathWithoutSchemeAndAuthority(Path path) {
        return path.isAbsolute() ? new Path(null, null, path.path) : path;
    }

    public static Path mergePaths(Path first, Path second) {
        return new Path(first.scheme, first.authority, first.path + second.path);
    }

    public URI toUri() {
        try {
            return new URI(scheme, authority, path, null, fragment);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public FileSystem getFileSystem(Configuration conf) throws IOException {
        return FileSystem.of(scheme, authority, conf);
    }

    public boolean isAbsoluteAndSchemeAuthorityNull() {
        return isAbsolute() && scheme == null && authority == null;
    }

    public boolean isUriPathAbsolute() {
        return path.startsWith("/");
    }

    public boolean isAbsolute() {
        return isUriPathAbsolute();
    }

    public boolean isRoot() {
        return getParent() == null;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public Path getParent() {
        if (path.isEmpty() || path.equals("/")) {
            return null;
        }
        int slash = path.lastIndexOf('/');
        return with(scheme, authority, slash < 0 ? CUR_DIR : path.substring(0, Math.max(slash, 1)));
    }

    public Path suffix(String suffix) {
        return new Path(getParent(), getName() + suffix);
    }

    public int depth() {
        int depth = 0;
        for (int at = path.equals("/") ? -1 : 0; at >= 0; at = path.indexOf('/', at + 1)) {
            depth++;
        }
        return depth;
    }

    public Path makeQualified(FileSystem fs) {
        return fs.makeQualified(this);
    }

    public Path makeQualified(URI defaultUri, Path workingDirectory) {
        return qualified(defaultUri.getScheme(), defaultUri.getAuthority(), workingDirectory);
    }

    Path qualified(String defaultScheme, String defaultAuthority, Path workingDirectory) {
        Path absolute = isAbsolute() ? this : new Path(workingDirectory, this);
        if (absolute.scheme != null) {
            return absolute;
        }
        Path qualified = with(defaultScheme, authority != null ? authority : defaultAuthority, absolute.path);
        qualified.fragment = fragment;
        return qualified;
    }

    public String toString() {
        boolean drive = scheme == null && authority == null && isAbsolute() && hasDrive(path, 1);
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
                + (drive ? path.substring(1) : path) + (fragment == null ? "" : "#" + fragment);
    }

    public boolean equals(Object other) {
        return other instanceof Path && toString().equals(other.toString());
    }

    public int hashCode() {
        return toUri().hashCode();
    }

    public int compareTo(Object other) {
        return toUri().compareTo(((Path) other).toUri());
    }
}
