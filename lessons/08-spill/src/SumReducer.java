import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up the numbers of one key. */
public class SumReducer
    extends Reducer<Text, IntWritable, Text, IntWritable> {
  @Override
  protected void reduce(Text word, Iterable<IntWritable> counts,
      Context context) throws IOException, InterruptedException {
    int sum = 0;
    for (IntWritable count : counts) {
      sum += count.get();
    }
    context.write(word, new IntWritable(sum));
  }
}
