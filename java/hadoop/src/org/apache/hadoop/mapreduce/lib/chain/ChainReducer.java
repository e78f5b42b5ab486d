package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;

/** Runs a reducer, and then mappers on its output, in one task. */
public class ChainReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void setReducer(Job job, Class<? extends Reducer> reducer, Class<?> keyIn, Class<?> valueIn,
            Class<?> keyOut, Class<?> valueOut, Configuration conf) {
        if (Chain.size(job.getConfiguration(), Chain.REDUCE_SIDE) > 0) {
            throw new IllegalStateException("Reducer has been already set");
        }
        job.setReducerClass(ChainReducer.class);
        add(job, reducer, keyIn, valueIn, keyOut, valueOut, conf);
    }

    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> keyIn, Class<?> valueIn,
            Class<?> keyOut, Class<?> valueOut, Configuration conf) throws IOException {
        Chain.checkHasReducer(job.getConfiguration());
        add(job, mapper, keyIn, valueIn, keyOut, valueOut, conf);
    }

    private static void add(Job job, Class<?> link, Class<?> keyIn, Class<?> valueIn, Class<?> keyOut,
            Class<?> valueOut, Configuration conf) {
        job.setOutputKeyClass(keyOut);
        job.setOutputValueClass(valueOut);
        Chain.add(job.getConfiguration(), Chain.REDUCE_SIDE, link, keyIn, valueIn, keyOut, valueOut, conf);
    }

    public void run(Context context) throws IOException, InterruptedException {
        if (Chain.size(context.getConfiguration(), Chain.REDUCE_SIDE) == 0) {
            return;
        }
        RecordWriter rest = Chain.openRest(context, Chain.REDUCE_SIDE);
        Configuration conf = Chain.confOf(context.getConfiguration(), Chain.REDUCE_SIDE, 0);
        ((Reducer) Chain.newLink(conf, Chain.REDUCE_SIDE, 0)).run(Engine.reduceContext(context, conf, rest));
        rest.close(context);
    }
}
