package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** What MapWritable and SortedMapWritable share: each key and value is written after a byte that names its class. */
public abstract class AbstractMapWritable implements Writable, Configurable {
    /** The classes whose ids are fixed, counting up from FIRST_ID. Others count from 1, and are written by name. */
    private static final List<String> KNOWN = Arrays.asList("ArrayWritable", "BooleanWritable", "BytesWritable",
            "FloatWritable", "IntWritable", "LongWritable", "MapWritable", "MD5Hash", "NullWritable", "ObjectWritable",
            "SortedMapWritable", "Text", "TwoDArrayWritable", "VIntWritable", "VLongWritable");
    private static final int FIRST_ID = -127;
    private static final String PACKAGE = "org.apache.hadoop.io.";
    private static final Map<Class<?>, Integer> FIXED_IDS = new HashMap<>();
    private static final Class<?>[] FIXED_CLASSES = new Class<?>[KNOWN.size()];
    private final List<Class<?>> added = new ArrayList<>();
    private Configuration conf;

    protected AbstractMapWritable() {}

    private static int fixedId(Class<?> c) {
        Integer id = FIXED_IDS.get(c);
        if (id == null) {
            int index = c.getName().startsWith(PACKAGE) ? KNOWN.indexOf(c.getSimpleName()) : -1;
            id = index < 0 ? 0 : FIRST_ID + index;
            FIXED_IDS.put(c, id);
        }
        return id;
    }

    protected void addToMap(Class<?> c) {
        if (fixedId(c) != 0 || added.contains(c)) {
            return;
        }
        if (added.size() == Byte.MAX_VALUE) {
            throw new IndexOutOfBoundsException("adding an additional class would exceed the maximum number allowed");
        }
        added.add(c);
    }

    protected byte getId(Class<?> c) {
        int id = fixedId(c);
        return (byte) (id != 0 ? id : added.contains(c) ? added.indexOf(c) + 1 : -1);
    }

    protected Class<?> getClass(byte id) {
        if (id > 0) {
            return id <= added.size() ? added.get(id - 1) : null;
        }
        int index = id - FIRST_ID;
        if (index < 0 || index >= FIXED_CLASSES.length) {
            return null;
        }
        if (FIXED_CLASSES[index] == null) {
            FIXED_CLASSES[index] = Configuration.classNamed(PACKAGE + KNOWN.get(index));
        }
        return FIXED_CLASSES[index];
    }

    protected void copy(Writable other) {
        if (other == null) {
            throw new IllegalArgumentException("source map cannot be null");
        }
        try {
            ReflectionUtils.copy(conf, other, this);
        } catch (IOException e) {
            throw new IllegalArgumentException("map cannot be copied: " + e.getMessage());
        }
    }

    public Configuration getConf() {
        return conf;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    public void write(DataOutput out) throws IOException {
        out.writeByte(added.size());
        for (int i = 0; i < added.size(); i++) {
            out.writeByte(i + 1);
            out.writeUTF(added.get(i).getName());
        }
    }

    public void readFields(DataInput in) throws IOException {
        int count = in.readByte();
        added.clear();
        for (int i = 0; i < count; i++) {
            in.readByte();
            added.add(Configuration.classNamed(in.readUTF()));
        }
    }

    void writeEntries(DataOutput out, Map<? extends Writable, Writable> map) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<? extends Writable, Writable> entry : map.entrySet()) {
            writeTagged(out, entry.getKey());
            writeTagged(out, entry.getValue());
        }
    }

    private void writeTagged(DataOutput out, Writable value) throws IOException {
        out.writeByte(getId(value.getClass()));
        value.write(out);
    }

    <K> void readEntries(DataInput in, Map<K, Writable> map) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            map.put((K) readTagged(in), readTagged(in));
        }
    }

    private Writable readTagged(DataInput in) throws IOException {
        Writable value = (Writable) ReflectionUtils.newInstance(getClass(in.readByte()), conf);
        value.readFields(in);
        return value;
    }
}
