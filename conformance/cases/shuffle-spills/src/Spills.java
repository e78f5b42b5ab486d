import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Fills a 1 MB sort buffer many times over, with and without a combiner. */
public class Spills {
  public static class Draws extends Mapper<LongWritable, Text, Text, IntWritable> {
    private final Text word = new Text();
    private final IntWritable one = new IntWritable(1);
    private final byte[] letters = new byte[200];

    @Override
    protected void map(LongWritable offset, Text line, Context ctx) throws IOException, InterruptedException {
      int state = Integer.parseInt(line.toString());
      int draws = ctx.getConfiguration().getInt("draws", 0);
      for (int i = 0; i < draws; i++) {
        state = state * 1103515245 + 12345;
        int n = (state >>> 8) % 17576;
        letters[0] = (byte) ('a' + n % 26);
        letters[1] = (byte) ('a' + n / 26 % 26);
        letters[2] = (byte) ('a' + n / 676);
        word.set(letters, 0, 3 + n % 197);
        ctx.write(word, one);
      }
    }
  }

  public static class Digest extends Reducer<Text, IntWritable, IntWritable, IntWritable> {
    private int words, digest;

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context ctx) {
      int total = 0;
      for (IntWritable n : counts) total += n.get();
      words++;
      digest = digest * 31 + word.hashCode() * total;
    }

    @Override
    protected void cleanup(Context ctx) throws IOException, InterruptedException {
      ctx.write(new IntWritable(words), new IntWritable(digest));
    }
  }

  static void run(String[] args, String name, int draws, int factor, boolean combine) throws Exception {
    Configuration conf = new Configuration();
    conf.setInt("draws", draws);
    conf.setInt("io.sort.mb", 1);
    conf.setInt("mapreduce.task.io.sort.factor", factor);
    Job job = Job.getInstance(conf, name);
    job.setMapperClass(Draws.class);
    if (combine) job.setCombinerClass(IntSumReducer.class);
    job.setReducerClass(Digest.class);
    job.setNumReduceTasks(2);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1], name));
    if (!job.waitForCompletion(true)) System.exit(1);
  }

  public static void main(String[] args) throws Exception {
    run(args, "two-spills", 350, 10, true);
    run(args, "combined-again", 900, 10, true);
    run(args, "several-passes", 1800, 3, false);
    run(args, "passes-and-combiner", 2600, 4, true);
  }
}
