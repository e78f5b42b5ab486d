package org.apache.hadoop.mapreduce.lib.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;

/** The values that a join found for a key, one place for each source. */
public class TupleWritable implements Writable, Iterable<Writable> {
    protected BitSet written = new BitSet();
    private Writable[] values;

    public TupleWritable() {}

    public TupleWritable(Writable[] values) {
        this.values = values;
    }

    public boolean has(int i) {
        return written.get(i);
    }

    public Writable get(int i) {
        return values[i];
    }

    public int size() {
        return values.length;
    }

    public Iterator<Writable> iterator() {
        return written.stream().mapToObj(this::get).iterator();
    }

    public boolean equals(Object other) {
        return other instanceof TupleWritable && written.equals(((TupleWritable) other).written)
                && written.stream().allMatch(i -> values[i].equals(((TupleWritable) other).get(i)));
    }

    public int hashCode() {
        return written.hashCode();
    }

    public String toString() {
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (int i = 0; i < values.length; i++) {
            text.add(has(i) ? values[i].toString() : "");
        }
        return text.toString();
    }

    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, values.length);
        WritableUtils.writeVLong(out, written.isEmpty() ? 0 : written.toLongArray()[0]);
        for (Writable value : values) {
            Text.writeString(out, value.getClass().getName());
        }
        for (Writable value : this) {
            value.write(out);
        }
    }

    public void readFields(DataInput in) throws IOException {
        values = new Writable[WritableUtils.readVInt(in)];
        written = BitSet.valueOf(new long[] {WritableUtils.readVLong(in)});
        for (int i = 0; i < values.length; i++) {
            values[i] = (Writable) ReflectionUtils.newInstance(Configuration.classNamed(Text.readString(in)), null);
        }
        for (Writable value : this) {
            value.readFields(in);
        }
    }
}
