package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Swaps key and value. */
public class InverseMapper<K, V> extends MapReduceBase implements Mapper<K, V, V, K> {
    public void map(K key, V value, OutputCollector<V, K> output, Reporter reporter) throws IOException {
        output.collect(value, key);
    }
}
