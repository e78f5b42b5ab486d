package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.util.ReflectionUtils;

/** An array of Writables of one class. To be read back, it needs a subclass that names that class. */
public class ArrayWritable implements Writable {
    private final Class<? extends Writable> valueClass;
    private Writable[] values;

    public ArrayWritable(Class<? extends Writable> valueClass) {
        if (valueClass == null) {
            throw new IllegalArgumentException("null valueClass");
        }
        this.valueClass = valueClass;
    }

    public ArrayWritable(Class<? extends Writable> valueClass, Writable[] values) {
        this(valueClass);
        this.values = values;
    }

    public ArrayWritable(String[] strings) {
        this(UTF8.class, new Writable[strings.length]);
        for (int i = 0; i < strings.length; i++) {
            values[i] = new UTF8(strings[i]);
        }
    }

    public Class getValueClass() {
        return valueClass;
    }

    public String[] toStrings() {
        String[] strings = new String[values.length];
        for (int i = 0; i < values.length; i++) {
            strings[i] = values[i].toString();
        }
        return strings;
    }

    public Object toArray() {
        Object array = java.lang.reflect.Array.newInstance(valueClass, values.length);
        System.arraycopy(values, 0, array, 0, values.length);
        return array;
    }

    public void set(Writable[] values) {
        this.values = values;
    }

    public Writable[] get() {
        return values;
    }

    public void readFields(DataInput in) throws IOException {
        values = new Writable[in.readInt()];
        readAll(in, valueClass, values);
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (Writable value : values) {
            value.write(out);
        }
    }

    static void readAll(DataInput in, Class<? extends Writable> valueClass, Writable[] values) throws IOException {
        for (int i = 0; i < values.length; i++) {
            values[i] = ReflectionUtils.newInstance(valueClass, null);
            values[i].readFields(in);
        }
    }
}
