package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Passes each record on. */
public class IdentityReducer<K, V> extends MapReduceBase implements Reducer<K, V, K, V> {
    public void reduce(K key, Iterator<V> values, OutputCollector<K, V> output, Reporter reporter) throws IOException {
        while (values.hasNext()) {
            output.collect(key, values.next());
        }
    }
}
