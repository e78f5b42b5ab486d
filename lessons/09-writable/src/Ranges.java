import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Finds the lowest and highest temperature of each city. */
public class Ranges {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setJarByClass(Ranges.class);

    job.setMapperClass(RangeMapper.class);
    job.setCombinerClass(RangeReducer.class);
    job.setReducerClass(RangeReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Range.class);

    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
