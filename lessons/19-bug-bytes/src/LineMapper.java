import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
    byte[] bytes = line.getBytes();
    String fruit = new String(bytes, StandardCharsets.UTF_8);
    context.write(new Text(fruit), one);
  }
}
