package org.apache.hadoop.util;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;

/** Makes, configures and copies objects by their class. */
public class ReflectionUtils {
    public static <T> Class<T> getClass(T object) {
        return (Class<T>) object.getClass();
    }

    public static <T> T copy(Configuration conf, T from, T to) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        ((Writable) from).write(out);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        ((Writable) to).readFields(in);
        return to;
    }

    public static void cloneWritableInto(Writable to, Writable from) throws IOException {
        copy(null, from, to);
    }
}
