package org.apache.hadoop.mapred.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.mapred.InputSplit;

/** One split from each of several sources. */
public class CompositeInputSplit implements InputSplit {
    private final org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit all =
            new org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit();

    public CompositeInputSplit() {}

    public CompositeInputSplit(int capacity) {}

    public void add(InputSplit split) throws IOException {
        all.splits.add(split);
        all.length += split.getLength();
    }

    public InputSplit get(int i) {
        return (InputSplit) all.splits.get(i);
    }

    public long getLength() throws IOException {
        return all.getLength();
    }

    public long getLength(int i) throws IOException {
        return get(i).getLength();
    }

    public String[] getLocations() throws IOException {
        return new String[0];
    }

    public void write(DataOutput out) throws IOException {
        all.write(out);
    }

    public void readFields(DataInput in) throws IOException {
        all.readFields(in);
    }
}
