import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Counts words with a small sort buffer. */
public class Spills {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    // Spill at 0.8 of 1 MB. The default is 0.8 of 100 MB.
    conf.set("mapreduce.task.io.sort.mb", "1");
    conf.set("mapreduce.map.sort.spill.percent", "0.8");
    Job job = Job.getInstance(conf);
    job.setJarByClass(Spills.class);

    job.setMapperClass(WordMapper.class);
    job.setReducerClass(SumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);

    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
