package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The records of SequenceFiles, and of the MapFiles among them. */
public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new SequenceFileRecordReader<K, V>();
    }

    protected long getFormatMinSplitSize() {
        return SequenceFile.SYNC_INTERVAL;
    }

    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> files = super.listStatus(job);
        openMapFiles(files, job.getConfiguration());
        return files;
    }

    /** Replaces each folder by the data file in it. */
    static void openMapFiles(List<FileStatus> files, Configuration conf) throws IOException {
        for (int i = 0; i < files.size(); i++) {
            if (files.get(i).isDirectory()) {
                Path data = new Path(files.get(i).getPath(), MapFile.DATA_FILE_NAME);
                files.set(i, data.getFileSystem(conf).getFileStatus(data));
            }
        }
    }
}
