import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes (word, 1) for each word of a line. */
public class WordMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  private final Text word = new Text();
  private final IntWritable one = new IntWritable(1);

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    StringTokenizer words = new StringTokenizer(line.toString());
    while (words.hasMoreTokens()) {
      word.set(words.nextToken());
      context.write(word, one);
    }
  }
}
