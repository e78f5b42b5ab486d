import java.io.*;
import java.util.*;
import java.text.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** Parses and formats a date and two numbers for each reading. */
public class Report {
  public static class ReportMapper extends Mapper<LongWritable, Text, Text, Text> {
    private final SimpleDateFormat in = new SimpleDateFormat("yyyy-M-d", Locale.US);
    private final SimpleDateFormat out = new SimpleDateFormat("dd MMM yyyy", Locale.US);
    private final DecimalFormat decimal = new DecimalFormat("#,##0.00");

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      double reading = Double.parseDouble(fields[4]);
      try {
        String day = out.format(in.parse(fields[1] + "-" + fields[2] + "-" + fields[3]));
        String row = String.format("%-10s %7.2f %s", fields[0], reading, decimal.format(reading * 1.8 + 32));
        context.write(new Text(day), new Text(row));
      } catch (ParseException e) {
        throw new IOException(e);
      }
    }
  }

  public static class ReportReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      Set<String> rows = new TreeSet<>();
      for (Text value : values) {
        rows.add(value.toString());
      }
      context.write(key, new Text(String.join("; ", rows)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setMapperClass(ReportMapper.class);
    job.setReducerClass(ReportReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
