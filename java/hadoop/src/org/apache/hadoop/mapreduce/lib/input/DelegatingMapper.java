package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the mapper that its split is tagged with. */
public class DelegatingMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    private Mapper<K1, V1, K2, V2> mapper;

    protected void setup(Context context) throws IOException, InterruptedException {
        mapper = ReflectionUtils.newInstance(
                ((TaggedInputSplit) context.getInputSplit()).getMapperClass(), context.getConfiguration());
    }

    public void run(Context context) throws IOException, InterruptedException {
        setup(context);
        mapper.run(context);
        cleanup(context);
    }
}
