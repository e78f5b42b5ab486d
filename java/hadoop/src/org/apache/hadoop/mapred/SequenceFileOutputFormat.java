package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.util.Progressable;

/** Keys and values in binary, with the job's output classes. */
public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        return Adapters.toOld(Engine.sequenceWriter(
                job, getTaskOutputPath(job, name).toString(), job.getOutputKeyClass(), job.getOutputValueClass()));
    }

    public static void setOutputCompressionType(JobConf conf, SequenceFile.CompressionType type) {
        setCompressOutput(conf, true);
        conf.set("mapreduce.output.fileoutputformat.compress.type", type.toString());
    }
}
