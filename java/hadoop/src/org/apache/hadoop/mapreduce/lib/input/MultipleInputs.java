package org.apache.hadoop.mapreduce.lib.input;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Gives each input path a format and a mapper of its own. */
public class MultipleInputs {
    public static final String DIR_FORMATS = "mapreduce.input.multipleinputs.dir.formats";
    public static final String DIR_MAPPERS = "mapreduce.input.multipleinputs.dir.mappers";

    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format) {
        add(job.getConfiguration(), DIR_FORMATS, path, format);
        job.setInputFormatClass(DelegatingInputFormat.class);
    }

    public static void addInputPath(
            Job job, Path path, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        addInputPath(job, path, format);
        add(job.getConfiguration(), DIR_MAPPERS, path, mapper);
        job.setMapperClass(DelegatingMapper.class);
    }

    private static void add(Configuration conf, String property, Path path, Class<?> c) {
        String earlier = conf.get(property);
        conf.set(property, (earlier == null ? "" : earlier + ",") + path + ";" + c.getName());
    }

    /** Returns the class of each path. Of two for one path, the later counts. */
    static Map<Path, Class> classesByPath(Configuration conf, String property) {
        Map<Path, Class> classes = new LinkedHashMap<>();
        for (String pair : conf.getStringCollection(property)) {
            int cut = pair.lastIndexOf(';');
            classes.put(new Path(pair.substring(0, cut)), Configuration.classNamed(pair.substring(cut + 1)));
        }
        return classes;
    }
}
