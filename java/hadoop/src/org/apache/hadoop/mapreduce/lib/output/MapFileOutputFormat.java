package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** A MapFile for each task. */
public class MapFileOutputFormat extends FileOutputFormat<WritableComparable<?>, Writable> {
    public RecordWriter<WritableComparable<?>, Writable> getRecordWriter(TaskAttemptContext context)
            throws IOException {
        return open(context, getDefaultWorkFile(context, ""));
    }

    static RecordWriter<WritableComparable<?>, Writable> open(JobContext context, Path dir) throws IOException {
        Configuration conf = context.getConfiguration();
        SequenceFile.CompressionType type = getCompressOutput(context)
                ? SequenceFileOutputFormat.getOutputCompressionType(context)
                : SequenceFile.CompressionType.NONE;
        CompressionCodec codec =
                ReflectionUtils.newInstance(getOutputCompressorClass(context, DefaultCodec.class), conf);
        MapFile.Writer out = new MapFile.Writer(conf, dir,
                MapFile.Writer.keyClass(context.getOutputKeyClass().asSubclass(WritableComparable.class)),
                MapFile.Writer.valueClass(context.getOutputValueClass()), MapFile.Writer.compression(type, codec));
        return new RecordWriter<WritableComparable<?>, Writable>() {
            public void write(WritableComparable<?> key, Writable value) throws IOException {
                out.append(key, value);
            }

            public void close(TaskAttemptContext task) throws IOException {
                out.close();
            }
        };
    }

    public static MapFile.Reader[] getReaders(Path dir, Configuration conf) throws IOException {
        List<MapFile.Reader> readers = new ArrayList<>();
        for (FileStatus part : dir.getFileSystem(conf).listStatus(dir)) {
            readers.add(new MapFile.Reader(part.getPath(), conf));
        }
        return readers.toArray(new MapFile.Reader[0]);
    }

    public static <K extends WritableComparable<?>, V extends Writable> Writable getEntry(
            MapFile.Reader[] readers, Partitioner<K, V> partitioner, K key, V value) throws IOException {
        return readers[partitioner.getPartition(key, value, readers.length)].get(key, value);
    }
}
