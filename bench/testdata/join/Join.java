import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** A reduce-side join of orders with their customers. */
public class Join {
  public static class JoinMapper extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String file = ((FileSplit) context.getInputSplit()).getPath().getName();
      String[] fields = line.toString().split(",");
      if (file.startsWith("customers")) {
        context.write(new Text(fields[0]), new Text("C#" + fields[1] + "\t" + fields[2]));
      } else {
        context.write(new Text(fields[1]), new Text("O#" + fields[0] + "\t" + fields[2]));
      }
    }
  }

  public static class JoinReducer extends Reducer<Text, Text, Text, NullWritable> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      String customer = "unknown";
      List<String> orders = new ArrayList<>();
      for (Text value : values) {
        String tagged = value.toString();
        if (tagged.startsWith("C#")) {
          customer = tagged.substring(2);
        } else {
          orders.add(tagged.substring(2));
        }
      }
      Collections.sort(orders);
      for (String order : orders) {
        context.write(new Text(key + "\t" + customer + "\t" + order), NullWritable.get());
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(JoinMapper.class);
    job.setReducerClass(JoinReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
