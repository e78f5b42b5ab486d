import java.io.IOException;
import mrplay.WholeFileInputFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Reads the same files with three input formats. */
public class SmallFiles {
  public static void main(String[] args) throws Exception {
    run("whole", WholeFileInputFormat.class, args);
    run("text", TextInputFormat.class, args);
    run("combine", CombineTextInputFormat.class, args);
  }

  static void run(String name,
      Class<? extends InputFormat<?, ?>> format, String[] args)
      throws Exception {
    Job job = Job.getInstance(new Configuration(), name);
    job.setJarByClass(SmallFiles.class);

    job.setInputFormatClass(format);
    FileInputFormat.setMaxInputSplitSize(job, 32);
    job.setMapperClass(TallyMapper.class);
    job.setNumReduceTasks(0);

    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1], name));
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
    System.out.printf("%-8s map tasks: %d, records: %d%n", name,
        count(job, "tasks"), count(job, "records"));
  }

  static long count(Job job, String name) throws IOException {
    return job.getCounters().findCounter("Tally", name).getValue();
  }
}
