package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Reads the lines that belong to a split. */
public class LineRecordReader extends CopyingRecordReader<LongWritable, Text> {
    public LineRecordReader(Configuration conf, FileSplit split) throws IOException {
        this(conf, split, null);
    }

    public LineRecordReader(Configuration conf, FileSplit split, byte[] delimiter) throws IOException {
        super(new org.apache.hadoop.mapreduce.lib.input.LineRecordReader(delimiter), conf, split);
    }

    public LongWritable createKey() {
        return new LongWritable();
    }

    public Text createValue() {
        return new Text();
    }
}
