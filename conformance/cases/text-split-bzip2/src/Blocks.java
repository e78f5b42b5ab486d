import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

/** Says which lines of a bzip2 file each split gets, and under which keys. */
public class Blocks {
  public static class Span extends Mapper<LongWritable, Text, Text, Text> {
    private long lines, first = -1, last = -1;
    private int digest;

    @Override
    protected void map(LongWritable offset, Text line, Context ctx) {
      if (lines++ == 0) first = offset.get();
      last = offset.get();
      digest = digest * 31 + line.hashCode();
    }

    @Override
    protected void cleanup(Context ctx) throws IOException, InterruptedException {
      if (lines > 0) {
        ctx.write(new Text(ctx.getInputSplit().toString()), new Text(lines + " " + first + " " + last + " " + digest));
      }
    }
  }

  public static void main(String[] args) throws Exception {
    for (long size : new long[] {100000, 1500, 400}) {
      Job job = Job.getInstance(new Configuration());
      job.setMapperClass(Span.class);
      job.setOutputKeyClass(Text.class);
      FileInputFormat.addInputPath(job, new Path(args[0]));
      FileInputFormat.setMaxInputSplitSize(job, size);
      FileOutputFormat.setOutputPath(job, new Path(args[1], "size-" + size));
      if (!job.waitForCompletion(true)) System.exit(1);
    }
  }
}
