import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Moves the whole row into the key. */
public class ReadingMapper
    extends Mapper<LongWritable, Text, Reading, NullWritable> {
  private final Reading reading = new Reading();

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    reading.city = cells[0];
    reading.year = Integer.parseInt(cells[1]);
    reading.degrees = Integer.parseInt(cells[2]);
    context.write(reading, NullWritable.get());
  }
}
