package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** The format of a job with MultipleInputs. Paths that share a format and a mapper are cut together. */
public class DelegatingInputFormat<K, V> extends InputFormat<K, V> {
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Map<Path, Class> mappers = MultipleInputs.classesByPath(conf, MultipleInputs.DIR_MAPPERS);
        Map<List<Class>, Job> groups = new LinkedHashMap<>();
        for (Map.Entry<Path, Class> input : MultipleInputs.classesByPath(conf, MultipleInputs.DIR_FORMATS).entrySet()) {
            Class mapper =
                    mappers.getOrDefault(input.getKey(), conf.getClass(MRJobConfig.MAP_CLASS_ATTR, Mapper.class));
            List<Class> classes = Arrays.asList(input.getValue(), mapper);
            if (groups.containsKey(classes)) {
                FileInputFormat.addInputPath(groups.get(classes), input.getKey());
            } else {
                groups.put(classes, Job.getInstance(conf));
                FileInputFormat.setInputPaths(groups.get(classes), input.getKey());
            }
        }
        List<InputSplit> splits = new ArrayList<>();
        for (Map.Entry<List<Class>, Job> group : groups.entrySet()) {
            Class format = group.getKey().get(0);
for (InputSplit split : ((InputFormat<?, ?>) ReflectionUtils.newInstance(format, conf)).getSplits(group.getValue())) {
    splits.add(new TaggedInputSplit(split, conf, format, group.getKey().get(1)));
}
        }
        return splits;
    }

    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        return new DelegatingRecordReader<K, V>(split, context);
    }
}
