package org.apache.hadoop.fs;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import mrplay.internal.Disk;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/** Files and folders. Whatever its URI, it works on the run's one file system, to which outside paths are bound. */
public abstract class FileSystem extends Configured implements java.io.Closeable {
    public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS";
    public static final String DEFAULT_FS = "file:///";
    static final long BLOCK_SIZE = 32 << 20;
    private static FileSystem local;
    private final String scheme;
    private String authority;
    private Path workingDirectory = new Path("file", null, Disk.workingDirectory());

    protected FileSystem(String scheme, String authority) {
        this.scheme = scheme;
        this.authority = authority;
    }

    static FileSystem of(String scheme, String authority, Configuration conf) throws IOException {
        if (scheme == null) {
            String name = conf.get(FS_DEFAULT_NAME_KEY, DEFAULT_FS);
            return name.startsWith("file:") || name.equals("local") ? getLocal(conf) : get(getDefaultUri(conf), conf);
        }
        if (scheme.equals("file")) {
            return getLocal(conf);
        }
        if (!scheme.matches("hdfs|webhdfs|viewfs|s3[an]?")) {
            throw new IOException("No FileSystem for scheme: " + scheme);
        }
        FileSystem remote = new DistributedFileSystem();
        remote.authority = authority;
        remote.setConf(conf);
        return remote;
    }

    static String qualifiedName(Path path, Configuration conf) {
        try {
            return path.getFileSystem(conf).makeQualified(path).toString();
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public static FileSystem get(Configuration conf) throws IOException {
        return of(null, null, conf);
    }

    public static FileSystem get(URI uri, Configuration conf) throws IOException {
        boolean drive = uri.getScheme() != null && uri.getScheme().length() == 1;
        return of(drive ? "file" : uri.getScheme(), uri.getAuthority(), conf);
    }

    public static FileSystem get(URI uri, Configuration conf, String user) throws IOException, InterruptedException {
        return get(uri, conf);
    }

    public static FileSystem newInstance(Configuration conf) throws IOException {
        return get(conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf) throws IOException {
        return get(uri, conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf, String user)
            throws IOException, InterruptedException {
        return get(uri, conf);
    }

    public static LocalFileSystem getLocal(Configuration conf) throws IOException {
        if (local == null) {
            local = new LocalFileSystem();
            local.setConf(conf);
        }
        return (LocalFileSystem) local;
    }

    public static URI getDefaultUri(Configuration conf) {
        String name = conf.get(FS_DEFAULT_NAME_KEY, DEFAULT_FS).trim();
        return URI.create(name.equals("local") ? DEFAULT_FS : name.contains("/") ? name : "hdfs://" + name);
    }

    public static void setDefaultUri(Configuration conf, URI uri) {
        setDefaultUri(conf, uri.toString());
    }

    public static void setDefaultUri(Configuration conf, String uri) {
        conf.set(FS_DEFAULT_NAME_KEY, uri);
    }

    /** Nothing is held open, so there is nothing to close. */
    public static void closeAll() throws IOException {}

    public void close() throws IOException {}

    public void initialize(URI uri, Configuration conf) throws IOException {
        authority = uri.getAuthority();
        setConf(conf);
    }

    public String getScheme() {
        return scheme;
    }

    public URI getUri() {
        return URI.create(scheme + "://" + (authority == null ? "/" : authority));
    }

    public Path getWorkingDirectory() {
        return workingDirectory;
    }

    public void setWorkingDirectory(Path directory) {
        workingDirectory = makeQualified(directory);
    }

    public Path getHomeDirectory() {
        return makeQualified(new Path("/user/" + System.getProperty("user.name")));
    }

    public Path makeQualified(Path path) {
        if (path.toString().startsWith("..")) {
            resolve(path, Disk.TEST); // so that it is known as a relative path, which is never bound
        }
        boolean own = path.isAbsoluteAndSchemeAuthorityNull() && Disk.reaches(path.toString());
        return own ? path.qualified("file", null, workingDirectory)
                   : path.qualified(scheme, authority, workingDirectory);
    }

    public long getDefaultBlockSize() {
        return BLOCK_SIZE;
    }

    public long getDefaultBlockSize(Path path) {
        return BLOCK_SIZE;
    }

    public short getDefaultReplication() {
        return 1;
    }

    public short getDefaultReplication(Path path) {
        return 1;
    }

    /** There are no checksum files to verify or write. */
    public void setVerifyChecksum(boolean verify) {}

    public void setWriteChecksum(boolean write) {}

    private String resolve(Path path, int use) {
        return Disk.resolve((path.isAbsolute() ? path : new Path(workingDirectory, path)).toString(), use);
    }

    private FileStatus test(Path path) throws IOException {
        return Disk.status(resolve(path, Disk.TEST));
    }

    public boolean exists(Path path) throws IOException {
        return test(path) != null;
    }

    public boolean isFile(Path path) throws IOException {
        FileStatus status = test(path);
        return status != null && status.isFile();
    }

    public boolean isDirectory(Path path) throws IOException {
        FileStatus status = test(path);
        return status != null && status.isDirectory();
    }

    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus status = Disk.status(resolve(path, Disk.READ));
        if (status == null) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        return status;
    }

    public long getLength(Path path) throws IOException {
        return getFileStatus(path).getLen();
    }

    public ContentSummary getContentSummary(Path path) throws IOException {
        FileStatus status = getFileStatus(path);
        if (status.isFile()) {
            return new ContentSummary(status.getLen(), 1, 0);
        }
        long length = 0;
        long files = 0;
        long directories = 1;
        for (FileStatus child : listStatus(path)) {
            ContentSummary below = getContentSummary(child.getPath());
            length += below.getLength();
            files += below.getFileCount();
            directories += below.getDirectoryCount();
        }
        return new ContentSummary(length, files, directories);
    }

    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
        if (file.getLen() <= start) {
            return new BlockLocation[0];
        }
        return new BlockLocation[] {
                new BlockLocation(new String[] {"localhost:50010"}, new String[] {"localhost"}, 0, file.getLen())};
    }

    public FileStatus[] listStatus(Path path) throws FileNotFoundException, IOException {
        FileStatus status = getFileStatus(path);
        return status.isFile() ? new FileStatus[] {status} : Disk.list(resolve(path, Disk.READ));
    }

    public FileStatus[] listStatus(Path path, PathFilter filter) throws FileNotFoundException, IOException {
        return accepted(listStatus(path), filter);
    }

    public FileStatus[] listStatus(Path[] paths) throws FileNotFoundException, IOException {
        List<FileStatus> all = new ArrayList<>();
        for (Path path : paths) {
            Collections.addAll(all, listStatus(path));
        }
        return all.toArray(new FileStatus[0]);
    }

    public FileStatus[] listStatus(Path[] paths, PathFilter filter) throws FileNotFoundException, IOException {
        return accepted(listStatus(paths), filter);
    }

    public FileStatus[] globStatus(Path pattern) throws IOException {
        return Disk.glob(resolve(pattern, Disk.READ));
    }

    public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
        FileStatus[] matches = globStatus(pattern);
        return matches == null ? null : accepted(matches, filter);
    }

    private static FileStatus[] accepted(FileStatus[] all, PathFilter filter) {
        List<FileStatus> kept = new ArrayList<>();
        for (FileStatus status : all) {
            if (filter.accept(status.getPath())) {
                kept.add(status);
            }
        }
        return kept.toArray(new FileStatus[0]);
    }

    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws FileNotFoundException, IOException {
        return new Listing(Arrays.asList(listStatus(path)));
    }

    public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean recursive)
            throws FileNotFoundException, IOException {
        List<FileStatus> files = new ArrayList<>();
        addFiles(path, recursive, files);
        return new Listing(files);
    }

    private void addFiles(Path path, boolean recursive, List<FileStatus> files) throws IOException {
        for (FileStatus child : listStatus(path)) {
            if (child.isFile()) {
                files.add(child);
            } else if (recursive) {
                addFiles(child.getPath(), true, files);
            }
        }
    }

    private class Listing implements RemoteIterator<LocatedFileStatus> {
        private final Iterator<FileStatus> rest;

        Listing(List<FileStatus> all) {
            rest = all.iterator();
        }

        public boolean hasNext() {
            return rest.hasNext();
        }

        public LocatedFileStatus next() throws IOException {
            FileStatus status = rest.next();
            return new LocatedFileStatus(status, getFileBlockLocations(status, 0, status.getLen()));
        }
    }

    public FSDataInputStream open(Path path) throws IOException {
        if (getFileStatus(path).isDirectory()) {
            throw new FileNotFoundException(resolve(path, Disk.READ) + " (Is a directory)");
        }
        return new FSDataInputStream(Disk.open(resolve(path, Disk.READ)));
    }

    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        return open(path);
    }

    public FSDataOutputStream create(Path path) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, boolean overwrite) throws IOException {
        String name = resolve(path, Disk.WRITE);
        if (!overwrite && Disk.status(name) != null) {
            throw new FileAlreadyExistsException("File already exists: " + path);
        }
        return new FSDataOutputStream(Disk.create(name, false));
    }

    public FSDataOutputStream create(Path path, Progressable progress) throws IOException {
        return create(path);
    }

    public FSDataOutputStream create(Path path, short replication) throws IOException {
        return create(path);
    }

    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize) throws IOException {
        return create(path, overwrite);
    }

    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize, Progressable progress)
            throws IOException {
        return create(path, overwrite);
    }

    public FSDataOutputStream create(Path path, boolean overwrite, int bufferSize, short replication, long blockSize)
            throws IOException {
        return create(path, overwrite);
    }

    public boolean createNewFile(Path path) throws IOException {
        if (exists(path)) {
            return false;
        }
        create(path).close();
        return true;
    }

    /** Appends, as HDFS does. Hadoop's local file system refuses to. */
    public FSDataOutputStream append(Path path) throws IOException {
        if (scheme.equals("file")) {
            throw new IOException("Not supported");
        }
        String name = resolve(path, Disk.WRITE);
        if (Disk.status(name) == null) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        return new FSDataOutputStream(Disk.create(name, true));
    }

    public boolean mkdirs(Path path) throws IOException {
        String name = resolve(path, Disk.WRITE);
        FileStatus status = Disk.status(name);
        if (status != null && status.isFile()) {
            throw new FileNotFoundException("Destination exists and is not a directory: " + name);
        }
        Disk.mkdirs(name);
        return true;
    }

    /**
     * Moves a file or folder. A folder that is already at the destination receives it, unless both are folders and
     * that one is empty.
     */
    public boolean rename(Path from, Path to) throws IOException {
        String source = resolve(from, Disk.WRITE);
        String target = resolve(to, Disk.WRITE);
        FileStatus moved = Disk.status(source);
        if (moved == null) {
            if (scheme.equals("file")) {
                throw new FileNotFoundException("File " + from + " does not exist");
            }
            return false;
        }
        FileStatus there = Disk.status(target);
        if (there != null && there.isDirectory() && !source.equals(target)) {
            if (moved.isDirectory() && scheme.equals("file") && Disk.list(target).length == 0) {
                Disk.remove(target);
            } else {
                target += "/" + from.getName();
            }
        }
        return Disk.rename(source, target);
    }

    public boolean delete(Path path) throws IOException {
        return delete(path, true);
    }

    public boolean delete(Path path, boolean recursive) throws IOException {
        String name = resolve(path, Disk.WRITE);
        FileStatus status = Disk.status(name);
        if (status == null) {
            return false;
        }
        if (!recursive && status.isDirectory() && Disk.list(name).length > 0) {
            throw new IOException("Directory " + name + " is not empty");
        }
        Disk.remove(name);
        return true;
    }

    public boolean deleteOnExit(Path path) throws IOException {
        if (!exists(path)) {
            return false;
        }
        Disk.removeAtExit(resolve(path, Disk.WRITE));
        return true;
    }

    public void copyFromLocalFile(Path from, Path to) throws IOException {
        copyFromLocalFile(false, true, from, to);
    }

    public void copyFromLocalFile(boolean move, Path from, Path to) throws IOException {
        copyFromLocalFile(move, true, from, to);
    }

    public void copyFromLocalFile(boolean move, boolean overwrite, Path from, Path to) throws IOException {
        FileUtil.copy(this, from, this, to, move, overwrite, getConf());
    }

    public void moveFromLocalFile(Path from, Path to) throws IOException {
        copyFromLocalFile(true, from, to);
    }

    public void copyToLocalFile(Path from, Path to) throws IOException {
        copyToLocalFile(false, from, to);
    }

    public void copyToLocalFile(boolean move, Path from, Path to) throws IOException {
        copyFromLocalFile(move, from, to);
    }

    public void copyToLocalFile(boolean move, Path from, Path to, boolean raw) throws IOException {
        copyToLocalFile(move, from, to);
    }

    public void moveToLocalFile(Path from, Path to) throws IOException {
        copyToLocalFile(true, from, to);
    }

    public FSDataOutputStream append(Path path, int bufferSize) throws IOException {
        return append(path);
    }

    public BlockLocation[] getFileBlockLocations(Path path, long start, long length) throws IOException {
        return getFileBlockLocations(getFileStatus(path), start, length);
    }

    /** The local file system keeps one copy, whatever is asked for. */
    public boolean setReplication(Path path, short replication) throws IOException {
        return true;
    }
}
