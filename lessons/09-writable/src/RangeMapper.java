import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "Lima,19" into (Lima, 19..19). */
public class RangeMapper
    extends Mapper<LongWritable, Text, Text, Range> {
  private final Range range = new Range();

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    range.set(Integer.parseInt(cells[1]));
    context.write(new Text(cells[0]), range);
  }
}
