package org.apache.hadoop.mapred;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** A range of one file's bytes. */
public class FileSplit extends org.apache.hadoop.mapreduce.InputSplit implements InputSplit {
    final org.apache.hadoop.mapreduce.lib.input.FileSplit inputSplit;

    protected FileSplit() {
        this(new org.apache.hadoop.mapreduce.lib.input.FileSplit());
    }

    public FileSplit(org.apache.hadoop.mapreduce.lib.input.FileSplit split) {
        inputSplit = split;
    }

    public FileSplit(Path file, long start, long length, String[] hosts) {
        this(new org.apache.hadoop.mapreduce.lib.input.FileSplit(file, start, length, hosts));
    }

    public Path getPath() {
        return inputSplit.getPath();
    }

    public long getStart() {
        return inputSplit.getStart();
    }

    public long getLength() {
        return inputSplit.getLength();
    }

    public String[] getLocations() throws IOException {
        return inputSplit.getLocations();
    }

    public void write(DataOutput out) throws IOException {
        inputSplit.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        inputSplit.readFields(in);
    }

    public String toString() {
        return inputSplit.toString();
    }

    public FileSplit(Path file, long start, long length, JobConf conf) {
        this(file, start, length, (String[]) null);
    }
}
