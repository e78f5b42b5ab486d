import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Makes the count the key. */
public class SwapMapper
    extends Mapper<Text, IntWritable, IntWritable, Text> {
  @Override
  protected void map(Text word, IntWritable count,
      Context context) throws IOException, InterruptedException {
    context.write(count, word);
  }
}
