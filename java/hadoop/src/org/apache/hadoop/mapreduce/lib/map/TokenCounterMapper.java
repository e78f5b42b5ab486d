package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each word with a count of 1. */
public class TokenCounterMapper extends Mapper<Object, Text, Text, IntWritable> {
    private final IntWritable one = new IntWritable(1);
    private final Text word = new Text();

    public void map(Object key, Text value, Context context) throws IOException, InterruptedException {
        for (StringTokenizer words = new StringTokenizer(value.toString()); words.hasMoreTokens();) {
            word.set(words.nextToken());
            context.write(word, one);
        }
    }
}
