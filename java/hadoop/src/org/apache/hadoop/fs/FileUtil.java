package org.apache.hadoop.fs;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import mrplay.internal.Disk;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;

/** Copies, merges and deletes files. */
public class FileUtil {
    public static Path[] stat2Paths(FileStatus[] statuses) {
        if (statuses == null) {
            return null;
        }
        Path[] paths = new Path[statuses.length];
        for (int i = 0; i < paths.length; i++) {
            paths[i] = statuses[i].getPath();
        }
        return paths;
    }

    public static Path[] stat2Paths(FileStatus[] statuses, Path fallback) {
        return statuses == null ? new Path[] {fallback} : stat2Paths(statuses);
    }

    public static boolean fullyDelete(File file) {
        try {
            FileSystem.getLocal(new Configuration()).delete(new Path(file.getPath()), true);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public static boolean fullyDeleteContents(File dir) {
        boolean all = true;
        File[] children = dir.exists() ? dir.listFiles() : null;
        for (int i = 0; children != null && i < children.length; i++) {
            all &= fullyDelete(children[i]);
        }
        return all;
    }

    public static void fullyDelete(FileSystem fs, Path dir) throws IOException {
        fs.delete(dir, true);
    }

    public static boolean copy(FileSystem fromFs, Path from, FileSystem toFs, Path to, boolean deleteSource,
            Configuration conf) throws IOException {
        return copy(fromFs, from, toFs, to, deleteSource, true, conf);
    }

    public static boolean copy(FileSystem fromFs, Path from, FileSystem toFs, Path to, boolean deleteSource,
            boolean overwrite, Configuration conf) throws IOException {
        FileStatus source = fromFs.getFileStatus(from);
        to = destination(from.getName(), toFs, to, overwrite);
        String sourceName = Disk.resolve(source.getPath().toString(), Disk.READ);
        String targetName = Disk.resolve(toFs.makeQualified(to).toString(), Disk.WRITE);
        if (source.isFile() && targetName.equals(sourceName)) {
            return true;
        }
        if ((targetName + "/").startsWith(sourceName + "/")) {
            throw new IOException("Cannot copy " + from
                    + (targetName.equals(sourceName) ? " to itself." : " to its subdirectory " + to));
        }
        if (source.isFile()) {
            IOUtils.copyBytes(fromFs.open(from), toFs.create(to, overwrite), 1 << 16, true);
        } else {
            toFs.mkdirs(to);
            for (FileStatus child : fromFs.listStatus(from)) {
                copy(fromFs, child.getPath(), toFs, new Path(to, child.getPath().getName()), false, overwrite, conf);
            }
        }
        if (deleteSource) {
            fromFs.delete(from, true);
        }
        return true;
    }

    public static boolean copyMerge(FileSystem fromFs, Path dir, FileSystem toFs, Path to, boolean deleteSource,
            Configuration conf, String separator) throws IOException {
        to = destination(dir.getName(), toFs, to, false);
        if (!fromFs.getFileStatus(dir).isDirectory()) {
            return false;
        }
        FileStatus[] children = fromFs.listStatus(dir);
        try (OutputStream out = toFs.create(to)) {
            for (FileStatus child : children) {
                if (child.isFile()) {
                    try (InputStream in = fromFs.open(child.getPath())) {
                        IOUtils.copyBytes(in, out, 1 << 16);
                    }
                    if (separator != null) {
                        out.write(separator.getBytes());
                    }
                }
            }
        }
        return !deleteSource || fromFs.delete(dir, true);
    }

    /** A copy to a folder goes inside it. */
    private static Path destination(String name, FileSystem fs, Path to, boolean overwrite) throws IOException {
        if (fs.isDirectory(to)) {
            if (name == null) {
                throw new IOException("Target " + to + " is a directory");
            }
            return destination(null, fs, new Path(to, name), overwrite);
        }
        if (!overwrite && fs.exists(to)) {
            throw new IOException("Target " + to + " already exists");
        }
        return to;
    }

    public static boolean copy(File from, FileSystem toFs, Path to, boolean deleteSource, Configuration conf)
            throws IOException {
        return copy(FileSystem.getLocal(conf), new Path(from.getPath()), toFs, to, deleteSource, false, conf);
    }

    public static boolean copy(FileSystem fromFs, Path from, File to, boolean deleteSource, Configuration conf)
            throws IOException {
        return copy(fromFs, from, FileSystem.getLocal(conf), new Path(to.getPath()), deleteSource, conf);
    }
}
