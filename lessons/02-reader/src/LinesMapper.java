import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Gets the name and the whole text of a file. */
public class LinesMapper
    extends Mapper<Text, Text, Text, IntWritable> {
  @Override
  protected void map(Text name, Text text,
      Context context) throws IOException, InterruptedException {
    int lines = text.toString().split("\n").length;
    context.write(name, new IntWritable(lines));
  }
}
