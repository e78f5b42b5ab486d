package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Counts each match of a pattern. */
public class RegexMapper<K> extends MapReduceBase implements Mapper<K, Text, Text, LongWritable> {
    private Pattern pattern;
    private int group;

    public void configure(JobConf job) {
        pattern = Pattern.compile(job.get("mapreduce.mapper.regex"));
        group = job.getInt("mapreduce.mapper.regexmapper..group", 0);
    }

    public void map(K key, Text value, OutputCollector<Text, LongWritable> output, Reporter reporter)
            throws IOException {
        for (Matcher matcher = pattern.matcher(value.toString()); matcher.find(); ) {
            output.collect(new Text(matcher.group(group)), new LongWritable(1));
        }
    }
}
