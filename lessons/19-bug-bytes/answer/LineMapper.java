import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes (line, 1). */
public class LineMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  private final IntWritable one = new IntWritable(1);

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    // Of getBytes(), only the first getLength() are this line's.
    String fruit = line.toString();
    context.write(new Text(fruit), one);
  }
}
