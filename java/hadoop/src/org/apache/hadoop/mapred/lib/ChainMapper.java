package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** Runs several mappers in one task, each on the output of the one before. */
public class ChainMapper implements Mapper {
    private Chain chain;

    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> mapper,
            Class<? extends K1> keyIn, Class<? extends V1> valueIn, Class<? extends K2> keyOut,
            Class<? extends V2> valueOut, boolean byValue, JobConf conf) {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(keyOut);
        job.setMapOutputValueClass(valueOut);
        Chain.add(job, Chain.MAP_SIDE, mapper, keyIn, valueIn, keyOut, valueOut, byValue, conf);
    }

    public void configure(JobConf job) {
        chain = new Chain(job, Chain.MAP_SIDE);
    }

    public void map(Object key, Object value, OutputCollector output, Reporter reporter) throws IOException {
        ((Mapper) chain.links.get(0)).map(key, value, chain.after(0, output, reporter), reporter);
    }

    public void close() throws IOException {
        chain.close();
    }
}
