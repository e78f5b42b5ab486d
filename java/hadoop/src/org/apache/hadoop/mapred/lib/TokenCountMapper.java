package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Writes each word with a count of 1. */
public class TokenCountMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
    public void map(K key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter)
            throws IOException {
        for (StringTokenizer words = new StringTokenizer(value.toString()); words.hasMoreTokens();) {
            output.collect(new Text(words.nextToken()), new LongWritable(1));
        }
    }
}
