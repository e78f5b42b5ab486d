import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "Lima,20" into (Lima, 20.0). */
public class DegreesMapper
    extends Mapper<LongWritable, Text, Text, DoubleWritable> {
  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    double value = Double.parseDouble(cells[1]);
    context.write(new Text(cells[0]), new DoubleWritable(value));
  }
}
