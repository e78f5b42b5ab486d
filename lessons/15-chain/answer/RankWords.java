import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Counts words, and then ranks them by count. */
public class RankWords {
  public static void main(String[] args) throws Exception {
    Path counts = new Path(args[1], "counts");
    Path ranked = new Path(args[1], "ranked");

    Job count = Job.getInstance(new Configuration(), "count");
    count.setJarByClass(RankWords.class);
    count.setMapperClass(WordMapper.class);
    count.setReducerClass(IntSumReducer.class);
    count.setOutputKeyClass(Text.class);
    count.setOutputValueClass(IntWritable.class);
    count.setOutputFormatClass(SequenceFileOutputFormat.class);
    FileInputFormat.addInputPath(count, new Path(args[0]));
    FileOutputFormat.setOutputPath(count, counts);
    if (!count.waitForCompletion(true)) {
      System.exit(1);
    }

    Job rank = Job.getInstance(new Configuration(), "rank");
    rank.setJarByClass(RankWords.class);
    rank.setInputFormatClass(SequenceFileInputFormat.class);
    rank.setMapperClass(SwapMapper.class);
    rank.setSortComparatorClass(Descending.class);
    rank.setOutputKeyClass(IntWritable.class);
    rank.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(rank, counts);
    FileOutputFormat.setOutputPath(rank, ranked);
    System.exit(rank.waitForCompletion(true) ? 0 : 1);
  }
}
