package org.apache.hadoop.mapreduce.lib.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.util.ReflectionUtils;

/** One split from each of several sources. */
public class CompositeInputSplit extends InputSplit implements Writable {
    final List<Object> splits = new ArrayList<>();
    private long length;

    public CompositeInputSplit() {}

    public CompositeInputSplit(int capacity) {}

    public void add(InputSplit split) throws IOException, InterruptedException {
        splits.add(split);
        length += split.getLength();
    }

    public InputSplit get(int i) {
        return (InputSplit) splits.get(i);
    }

    public long getLength() throws IOException {
        return length;
    }

    public long getLength(int i) throws IOException, InterruptedException {
        return get(i).getLength();
    }

    public String[] getLocations() throws IOException, InterruptedException {
        return new String[0];
    }

    public void write(DataOutput out) throws IOException {
        out.writeLong(length);
        out.writeInt(splits.size());
        for (Object split : splits) {
            out.writeUTF(split.getClass().getName());
            ((Writable) split).write(out);
        }
    }

    public void readFields(DataInput in) throws IOException {
        length = in.readLong();
        splits.clear();
        for (int left = in.readInt(); left > 0; left--) {
            Writable split = (Writable) ReflectionUtils.newInstance(Configuration.classNamed(in.readUTF()), null);
            split.readFields(in);
            splits.add(split);
        }
    }
}
