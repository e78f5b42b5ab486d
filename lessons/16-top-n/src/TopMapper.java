import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes only the best rows of its split. */
public class TopMapper
    extends Mapper<LongWritable, Text, NullWritable, Text> {
  private final Top top = new Top();

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) {
    top.add(line.toString());
  }

  @Override
  protected void cleanup(Context context)
      throws IOException, InterruptedException {
    for (String row : top.rows) {
      context.write(NullWritable.get(), new Text(row));
    }
  }
}
