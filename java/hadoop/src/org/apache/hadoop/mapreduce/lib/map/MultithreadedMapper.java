package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

/** Shares a task's records among several mappers. Here they run in turn, so the first gets every record. */
public class MultithreadedMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    public static String NUM_THREADS = "mapreduce.mapper.multithreadedmapper.threads";
    public static String MAP_CLASS = "mapreduce.mapper.multithreadedmapper.mapclass";

    public static int getNumberOfThreads(JobContext job) {
        return job.getConfiguration().getInt(NUM_THREADS, 10);
    }

    public static void setNumberOfThreads(Job job, int threads) {
        job.getConfiguration().setInt(NUM_THREADS, threads);
    }

    public static <K1, V1, K2, V2> Class<Mapper<K1, V1, K2, V2>> getMapperClass(JobContext job) {
        return (Class) job.getConfiguration().getClass(MAP_CLASS, Mapper.class);
    }

    public static <K1, V1, K2, V2> void setMapperClass(Job job, Class<? extends Mapper<K1, V1, K2, V2>> mapper) {
        if (MultithreadedMapper.class.isAssignableFrom(mapper)) {
            throw new IllegalArgumentException("Can't have recursive MultithreadedMapper instances.");
        }
        job.getConfiguration().setClass(MAP_CLASS, mapper, Mapper.class);
    }

    public void run(Context context) throws IOException, InterruptedException {
        for (int left = getNumberOfThreads(context); left > 0; left--) {
            Class<Mapper<K1, V1, K2, V2>> mapper = getMapperClass(context);
            ReflectionUtils.newInstance(mapper, context.getConfiguration()).run(context);
        }
    }
}
