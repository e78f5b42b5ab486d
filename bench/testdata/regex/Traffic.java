import java.io.*;
import java.util.*;
import java.util.regex.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** The bytes sent for each page of a web log, with numbers in paths masked. */
public class Traffic {
  public static class TrafficMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final Pattern ENTRY =
        Pattern.compile("^(\\S+) \\S+ \\S+ \\[([^\\]]+)\\] \"(GET|POST) (.*?) HTTP/[\\d.]+\" (\\d{3}) (\\d+|-)$");

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      Matcher entry = ENTRY.matcher(line.toString());
      if (!entry.find()) {
        context.getCounter("log", "malformed").increment(1);
        return;
      }
      String page = entry.group(4).replaceAll("[0-9]+", "N").toLowerCase();
      long bytes = entry.group(6).matches("\\d+") ? Long.parseLong(entry.group(6)) : 0;
      context.write(new Text(entry.group(5) + " " + page), new LongWritable(bytes));
    }
  }

  public static class TrafficReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text key, Iterable<LongWritable> values, Context context) throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable value : values) {
        sum += value.get();
      }
      context.write(key, new LongWritable(sum));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(TrafficMapper.class);
    job.setReducerClass(TrafficReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    job.setCombinerClass(TrafficReducer.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
