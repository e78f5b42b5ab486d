package org.apache.hadoop.mapreduce.lib.input;

import mrplay.internal.EngineRecordReader;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Reads the lines that belong to a split. */
public class LineRecordReader extends EngineRecordReader<LongWritable, Text> {
    public static final String MAX_LINE_LENGTH = "mapreduce.input.linerecordreader.line.maxlength";

    public LineRecordReader() {
        this(null);
    }
}
