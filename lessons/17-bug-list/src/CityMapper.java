import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "Rome,Italy" into (Italy, Rome). */
public class CityMapper
    extends Mapper<LongWritable, Text, Text, Text> {
  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    context.write(new Text(cells[1]), new Text(cells[0]));
  }
}
