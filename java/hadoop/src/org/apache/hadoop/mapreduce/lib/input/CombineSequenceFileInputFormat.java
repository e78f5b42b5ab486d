package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The records of SequenceFiles, from many files to a split. */
public class CombineSequenceFileInputFormat<K, V> extends CombineFileInputFormat<K, V> {
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException {
        return new CombineFileRecordReader<K, V>(
                (CombineFileSplit) split, context, (Class) SequenceFileRecordReaderWrapper.class);
    }

    private static class SequenceFileRecordReaderWrapper<K, V> extends CombineFileRecordReaderWrapper<K, V> {
        SequenceFileRecordReaderWrapper(CombineFileSplit split, TaskAttemptContext context, Integer index)
                throws IOException, InterruptedException {
            super(new SequenceFileInputFormat<K, V>(), split, context, index);
        }
    }
}
