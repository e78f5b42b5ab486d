package org.apache.hadoop.mapreduce.filecache;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;

/** Files that every task can read, also by name from its working directory. */
public class DistributedCache {
    public static void setCacheFiles(URI[] files, Configuration conf) {
        conf.set(MRJobConfig.CACHE_FILES, StringUtils.uriToString(files));
    }

    public static void addCacheFile(URI file, Configuration conf) {
        String files = conf.get(MRJobConfig.CACHE_FILES);
        conf.set(MRJobConfig.CACHE_FILES, files == null ? file.toString() : files + "," + file);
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
}
