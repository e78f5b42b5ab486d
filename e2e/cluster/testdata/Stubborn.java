package awkward;

// Maven must find each library that an export takes for granted.
import com.google.common.base.Joiner;
import com.google.gson.Gson;
import org.apache.avro.Schema;
import org.apache.commons.beanutils.BeanUtils;
import org.apache.commons.cli.Options;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.collections.CollectionUtils;
import org.apache.commons.compress.utils.Lists;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.commons.logging.Log;
import org.apache.commons.math3.util.FastMath;
import org.apache.log4j.Level;
import org.slf4j.Logger;

import java.io.IOException;
import org.apache.commons.lang.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Parses no options, and sets for itself what the page overrides. Each setting shows in its output. */
public class Stubborn {
    public static class Tag extends Mapper<Text, Text, Text, Text> {
        protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
            Configuration conf = context.getConfiguration();
            context.write(new Text(StringUtils.capitalize(key.toString())), new Text(value + conf.get("seen") + conf.get("mark")));
        }
    }

    public static class Wrap extends Reducer<Text, Text, Text, Text> {
        protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
            java.util.TreeSet<String> sorted = new java.util.TreeSet<>();
            values.forEach(value -> sorted.add(value.toString()));
            context.write(key, new Text(sorted.toString()));
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("seen", conf.get("mark", "nothing"));
        conf.set("mark", "the driver's");
        Job job = Job.getInstance(conf);
        job.setJarByClass(Stubborn.class);
        job.setInputFormatClass(TextInputFormat.class);
        job.setMapperClass(Tag.class);
        job.setReducerClass(Wrap.class);
        job.setNumReduceTasks(1);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
