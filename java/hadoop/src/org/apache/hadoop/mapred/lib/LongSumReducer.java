package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Adds up each key's longs. */
public class LongSumReducer<K> extends MapReduceBase implements Reducer<K, LongWritable, K, LongWritable> {
    public void reduce(K key, Iterator<LongWritable> values, OutputCollector<K, LongWritable> output, Reporter reporter)
            throws IOException {
        long sum = 0;
        while (values.hasNext()) {
            sum += values.next().get();
        }
        output.collect(key, new LongWritable(sum));
    }
}
