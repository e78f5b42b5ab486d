package org.apache.hadoop.mapreduce.filecache;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;

/** Files that every task can read, also by name from its working directory. */
public class DistributedCache {
    public static void setCacheFiles(URI[] files, Configuration conf) {
        conf.set(MRJobConfig.CACHE_FILES, StringUtils.uriToString(files));
    }

    public static void addCacheFile(URI file, Configuration conf) {
        append(conf, MRJobConfig.CACHE_FILES, file);
    }

    public static URI[] getCacheFiles(Configuration conf) throws IOException {
        return StringUtils.stringToURI(conf.getStrings(MRJobConfig.CACHE_FILES));
    }

    public static Path[] getLocalCacheFiles(Configuration conf) throws IOException {
        return StringUtils.stringToPath(conf.getStrings(MRJobConfig.CACHE_LOCALFILES));
    }

    /** Links are always made, as on Hadoop 2. */
    public static void createSymlink(Configuration conf) {}

    public static boolean getSymlink(Configuration conf) {
        return true;
    }

    public static void setCacheArchives(URI[] archives, Configuration conf) {
        conf.set(MRJobConfig.CACHE_ARCHIVES, StringUtils.uriToString(archives));
    }

    public static void addCacheArchive(URI archive, Configuration conf) {
        append(conf, MRJobConfig.CACHE_ARCHIVES, archive);
    }

    public static URI[] getCacheArchives(Configuration conf) throws IOException {
        return StringUtils.stringToURI(conf.getStrings(MRJobConfig.CACHE_ARCHIVES));
    }

    public static Path[] getLocalCacheArchives(Configuration conf) throws IOException {
        return StringUtils.stringToPath(conf.getStrings(MRJobConfig.CACHE_LOCALARCHIVES));
    }

    /** The file is cached like any other. No class is loaded from it. */
    public static void addFileToClassPath(Path file, Configuration conf) throws IOException {
        addFileToClassPath(file, conf, file.getFileSystem(conf));
    }

    public static void addFileToClassPath(Path file, Configuration conf, FileSystem fs) throws IOException {
        append(conf, MRJobConfig.CLASSPATH_FILES, file);
        addCacheFile(fs.makeQualified(file).toUri(), conf);
    }

    public static Path[] getFileClassPaths(Configuration conf) {
        return StringUtils.stringToPath(conf.getStrings(MRJobConfig.CLASSPATH_FILES));
    }

    public static void addArchiveToClassPath(Path archive, Configuration conf) throws IOException {
        addArchiveToClassPath(archive, conf, archive.getFileSystem(conf));
    }

    public static void addArchiveToClassPath(Path archive, Configuration conf, FileSystem fs) throws IOException {
        append(conf, MRJobConfig.CLASSPATH_ARCHIVES, archive);
        addCacheArchive(fs.makeQualified(archive).toUri(), conf);
    }

    public static Path[] getArchiveClassPaths(Configuration conf) {
        return StringUtils.stringToPath(conf.getStrings(MRJobConfig.CLASSPATH_ARCHIVES));
    }

    private static void append(Configuration conf, String list, Object item) {
        conf.set(list, conf.get(list) == null ? item.toString() : conf.get(list) + "," + item);
    }
}
