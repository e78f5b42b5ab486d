package org.apache.hadoop.mapred;

import java.io.IOException;

/** Takes a mapper's or a reducer's records. */
public interface OutputCollector<K, V> {
    void collect(K key, V value) throws IOException;
}
