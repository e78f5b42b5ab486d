package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;

/** Runs several mappers in one task, each on the output of the one before. */
public class ChainMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> keyIn, Class<?> valueIn,
            Class<?> keyOut, Class<?> valueOut, Configuration conf) throws IOException {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(keyOut);
        job.setMapOutputValueClass(valueOut);
        Chain.add(job.getConfiguration(), Chain.MAP_SIDE, mapper, keyIn, valueIn, keyOut, valueOut, conf);
    }

    public void run(Context context) throws IOException, InterruptedException {
        if (Chain.size(context.getConfiguration(), Chain.MAP_SIDE) == 0) {
            return;
        }
        RecordWriter rest = Chain.openRest(context, Chain.MAP_SIDE);
        Configuration conf = Chain.confOf(context.getConfiguration(), Chain.MAP_SIDE, 0);
        ((Mapper) Chain.newLink(conf, Chain.MAP_SIDE, 0)).run(Engine.mapContext(context, conf, rest));
        rest.close(context);
    }
}
