package org.apache.hadoop.io;

import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Orders keys. Unless a subclass compares bytes, it reads two keys and compares the objects. */
public class WritableComparator implements RawComparator, Configurable {
    private final Class<? extends WritableComparable> keyClass;
    private final WritableComparable key1;
    private final WritableComparable key2;
    private final DataInputBuffer buffer;
    private Configuration conf;

    protected WritableComparator() {
        this(null);
    }

    protected WritableComparator(Class<? extends WritableComparable> keyClass) {
        this(keyClass, null, false);
    }

    protected WritableComparator(Class<? extends WritableComparable> keyClass, boolean createInstances) {
        this(keyClass, null, createInstances);
    }

    protected WritableComparator(
            Class<? extends WritableComparable> keyClass, Configuration conf, boolean createInstances) {
        this.keyClass = keyClass;
        this.conf = conf != null ? conf : new Configuration();
        key1 = createInstances ? newKey() : null;
        key2 = createInstances ? newKey() : null;
        buffer = createInstances ? new DataInputBuffer() : null;
    }

    public static WritableComparator get(Class<? extends WritableComparable> c) {
        return get(c, null);
    }

    public static WritableComparator get(Class<? extends WritableComparable> c, Configuration conf) {
        WritableComparator comparator = defined(c);
        if (comparator == null) {
            return new WritableComparator(c, conf, true);
        }
        ReflectionUtils.setConf(comparator, conf);
        return comparator;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    public Configuration getConf() {
        return conf;
    }

    public Class<? extends WritableComparable> getKeyClass() {
        return keyClass;
    }

    public WritableComparable newKey() {
        return ReflectionUtils.newInstance(keyClass, conf);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
        try {
            buffer.reset(b1, s1, l1);
            key1.readFields(buffer);
            buffer.reset(b2, s2, l2);
            key2.readFields(buffer);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return compare(key1, key2);
    }

    public int compare(WritableComparable a, WritableComparable b) {
        return a.compareTo(b);
    }

    public int compare(Object a, Object b) {
        return compare((WritableComparable) a, (WritableComparable) b);
    }

    public static int hashBytes(byte[] bytes, int length) {
        return hashBytes(bytes, 0, length);
    }

    public static int readUnsignedShort(byte[] bytes, int start) {
        return (bytes[start] & 0xff) << 8 | bytes[start + 1] & 0xff;
    }

    public static float readFloat(byte[] bytes, int start) {
        return Float.intBitsToFloat(readInt(bytes, start));
    }

    public static long readLong(byte[] bytes, int start) {
        return (long) readInt(bytes, start) << 32 | readInt(bytes, start + 4) & 0xffffffffL;
    }

    public static double readDouble(byte[] bytes, int start) {
        return Double.longBitsToDouble(readLong(bytes, start));
    }

    public static int readVInt(byte[] bytes, int start) throws IOException {
        return (int) readVLong(bytes, start);
    }
}
