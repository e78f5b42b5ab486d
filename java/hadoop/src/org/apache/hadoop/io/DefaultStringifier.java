package org.apache.hadoop.io;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Base64;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Keeps Writables in a configuration, as Base64. */
public class DefaultStringifier<T> implements java.io.Closeable {
    private final Configuration conf;
    private final Class<T> type;

    public DefaultStringifier(Configuration conf, Class<T> type) {
        this.conf = conf;
        this.type = type;
    }

    public String toString(T item) throws IOException {
        return Base64.getEncoder().encodeToString(WritableUtils.toByteArray((Writable) item));
    }

    public T fromString(String text) throws IOException {
        T item = ReflectionUtils.newInstance(type, conf);
        ((Writable) item).readFields(new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text))));
        return item;
    }

    public void close() throws IOException {}

    public static <K> void store(Configuration conf, K item, String name) throws IOException {
        storeArray(conf, new Object[] {item}, name);
    }

    public static <K> K load(Configuration conf, String name, Class<K> type) throws IOException {
        return new DefaultStringifier<>(conf, type).fromString(conf.get(name));
    }

    public static <K> void storeArray(Configuration conf, K[] items, String name) throws IOException {
        StringJoiner text = new StringJoiner(",");
        for (K item : items) {
            text.add(new DefaultStringifier<K>(conf, null).toString(item));
        }
        conf.set(name, text.toString());
    }

    public static <K> K[] loadArray(Configuration conf, String name, Class<K> type) throws IOException {
        String[] parts = conf.get(name).split(",");
        K[] items = (K[]) Array.newInstance(type, parts.length);
        for (int i = 0; i < items.length; i++) {
            items[i] = new DefaultStringifier<>(conf, type).fromString(parts[i]);
        }
        return items;
    }
}
