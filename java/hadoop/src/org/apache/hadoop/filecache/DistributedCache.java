package org.apache.hadoop.filecache;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The distributed cache under its old name. */
public class DistributedCache extends org.apache.hadoop.mapreduce.filecache.DistributedCache {
    public static void setLocalFiles(Configuration conf, String files) {
        conf.set(MRJobConfig.CACHE_LOCALFILES, files);
    }
}
