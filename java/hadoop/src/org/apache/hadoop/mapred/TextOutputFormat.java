package org.apache.hadoop.mapred;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.Progressable;

/** A line for each record: key, separator and value. */
public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        String file = getTaskOutputPath(job, name + Engine.textExtension(job)).toString();
        return Adapters.toOld(
                Engine.textWriter(job, file, job.get("mapreduce.output.textoutputformat.separator", "\t")));
    }
}
