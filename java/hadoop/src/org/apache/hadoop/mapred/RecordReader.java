package org.apache.hadoop.mapred;

import java.io.IOException;

/** Fills the caller's key and value with each record of a split. */
public interface RecordReader<K, V> {
    boolean next(K key, V value) throws IOException;

    K createKey();

    V createValue();

    long getPos() throws IOException;

    void close() throws IOException;

    float getProgress() throws IOException;
}
