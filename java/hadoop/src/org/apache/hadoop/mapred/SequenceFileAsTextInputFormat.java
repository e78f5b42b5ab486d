package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.io.Text;

/** The records of SequenceFiles, with key and value as their toString gives them. */
public class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
    public RecordReader<Text, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new CopyingRecordReader<Text, Text>(
                new org.apache.hadoop.mapreduce.lib.input.SequenceFileRecordReader<>(), job, (FileSplit) split) {
            void copy(Object from, Object to) {
                ((Text) to).set(from.toString());
            }

            public Text createKey() {
                return new Text();
            }

            public Text createValue() {
                return new Text();
            }
        };
    }
}
