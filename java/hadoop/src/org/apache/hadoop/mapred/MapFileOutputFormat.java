package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.Progressable;

/** A MapFile for each task. */
public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
    public RecordWriter<WritableComparable, Writable> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
        return (RecordWriter) Adapters.toOld(org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.open(
                job.asContext(), getTaskOutputPath(job, name)));
    }

    public static MapFile.Reader[] getReaders(FileSystem ignored, Path dir, Configuration conf) throws IOException {
        return org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.getReaders(dir, conf);
    }

    public static <K extends WritableComparable, V extends Writable> Writable getEntry(
            MapFile.Reader[] readers, Partitioner<K, V> partitioner, K key, V value) throws IOException {
        return readers[partitioner.getPartition(key, value, readers.length)].get(key, value);
    }
}
