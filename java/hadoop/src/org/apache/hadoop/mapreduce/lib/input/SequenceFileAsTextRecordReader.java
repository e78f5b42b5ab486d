package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads a SequenceFile's records as text. */
public class SequenceFileAsTextRecordReader extends RecordReader<Text, Text> {
    private final RecordReader<Object, Object> records = new SequenceFileRecordReader<>();
    private final Text key = new Text();
    private final Text value = new Text();

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        records.initialize(split, context);
    }

    public boolean nextKeyValue() throws IOException, InterruptedException {
        if (!records.nextKeyValue()) {
            return false;
        }
        key.set(records.getCurrentKey().toString());
        value.set(records.getCurrentValue().toString());
        return true;
    }

    public Text getCurrentKey() throws IOException, InterruptedException {
        return key;
    }

    public Text getCurrentValue() throws IOException, InterruptedException {
        return value;
    }

    public float getProgress() throws IOException, InterruptedException {
        return records.getProgress();
    }

    public void close() throws IOException {
        records.close();
    }
}
