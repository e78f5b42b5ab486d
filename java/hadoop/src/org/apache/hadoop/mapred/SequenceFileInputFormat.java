package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.SequenceFile;

/** The records of SequenceFiles, and of the MapFiles among them. */
public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public SequenceFileInputFormat() {
        setMinSplitSize(SequenceFile.SYNC_INTERVAL);
    }

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        FileStatus[] files = super.listStatus(job);
        org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat.openMapFiles(Arrays.asList(files), job);
        return files;
    }

    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new SequenceFileRecordReader<K, V>(job, (FileSplit) split);
    }
}
