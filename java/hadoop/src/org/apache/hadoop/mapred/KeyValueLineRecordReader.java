package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/** Reads lines, and cuts each at its first separator. */
public class KeyValueLineRecordReader extends CopyingRecordReader<Text, Text> {
    public KeyValueLineRecordReader(Configuration conf, FileSplit split) throws IOException {
        super(new org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader(conf), conf, split);
    }

    public Text createKey() {
        return new Text();
    }

    public Text createValue() {
        return new Text();
    }
}
