import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Turns "apple,3" into (apple, 3). */
public class SaleMapper
    extends Mapper<LongWritable, Text, Text, IntWritable> {
  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    if (cells.length < 2 || cells[1].equals("sold")) {
      return;
    }
    int sold = Integer.parseInt(cells[1]);
    context.write(new Text(cells[0]), new IntWritable(sold));
  }
}
