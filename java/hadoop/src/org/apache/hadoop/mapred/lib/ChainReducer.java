package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Runs a reducer, and then mappers on its output, in one task. */
public class ChainReducer implements Reducer {
    private Chain chain;

    public static <K1, V1, K2, V2> void setReducer(JobConf job, Class<? extends Reducer<K1, V1, K2, V2>> reducer,
            Class<? extends K1> keyIn, Class<? extends V1> valueIn, Class<? extends K2> keyOut,
            Class<? extends V2> valueOut, boolean byValue, JobConf conf) {
        job.setReducerClass(ChainReducer.class);
        add(job, reducer, keyIn, valueIn, keyOut, valueOut, byValue, conf);
    }

    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> mapper,
            Class<? extends K1> keyIn, Class<? extends V1> valueIn, Class<? extends K2> keyOut,
            Class<? extends V2> valueOut, boolean byValue, JobConf conf) {
        Chain.checkHasReducer(job);
        add(job, mapper, keyIn, valueIn, keyOut, valueOut, byValue, conf);
    }

    private static void add(JobConf job, Class<?> link, Class<?> keyIn, Class<?> valueIn, Class<?> keyOut,
            Class<?> valueOut, boolean byValue, JobConf conf) {
        job.setOutputKeyClass(keyOut);
        job.setOutputValueClass(valueOut);
        Chain.add(job, Chain.REDUCE_SIDE, link, keyIn, valueIn, keyOut, valueOut, byValue, conf);
    }

    public void configure(JobConf job) {
        chain = new Chain(job, Chain.REDUCE_SIDE);
    }

    public void reduce(Object key, Iterator values, OutputCollector output, Reporter reporter) throws IOException {
        ((Reducer) chain.links.get(0)).reduce(key, values, chain.after(0, output, reporter), reporter);
    }

    public void close() throws IOException {
        chain.close();
    }
}
